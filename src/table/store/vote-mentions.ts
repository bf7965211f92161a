import { noteAnswer, passGate } from '../../platform/mentions/index.ts';
import type { Transaction } from '../../platform/store/index.ts';
import { humansAt, type Table } from '../model/table.ts';

/** Players who finish a match together may ask each other for another, whatever votes it had. */
async function liftLimits(tx: Transaction, table: Table, now: number): Promise<void> {
  const ids = humansAt(table).map(({ person }) => person.id);
  for (const fromId of ids) {
    for (const toId of ids.filter((id) => id !== fromId))
      await noteAnswer(tx, { scopeId: table.scopeId, fromId, toId }, 'yes', now);
  }
}

/** Passes a new request to end a match, or its refusal, through the gate for mentions. */
export async function withVoteGated(
  tx: Transaction,
  before: Table | null,
  table: Table,
  now: number,
): Promise<Table> {
  const { scopeId, id, edition, voteNews: news, ended } = table;
  if (!news || before?.ended) return table;
  if (ended?.how === 'played' || ended?.how === 'agreed') await liftLimits(tx, table, now);
  const by = humansAt(table).find(({ ticket }) => ticket === news.by);
  if (ended || news.edition !== edition || !by) return table;

  const mentioned: number[] = [];
  for (const { ticket, person } of humansAt(table)) {
    if (!news.to.includes(ticket)) continue;
    const [fromId, toId] = [by.person.id, person.id];
    if (news.kind === 'refused')
      await noteAnswer(tx, { scopeId, fromId: toId, toId: fromId }, 'no', now);
    const ask = { scopeId, fromId, toId, occasion: `${id}:${edition}` };
    if ((await passGate(tx, ask, now)).ok) mentioned.push(ticket);
  }
  return { ...table, voteNews: { ...news, mentioned } };
}
