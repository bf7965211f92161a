import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { lines } from '../../platform/discord/text.ts';
import { MATCH } from '../buttons.ts';
import { makeRecord } from '../model/record-file.ts';
import { askForRematch } from '../play/rematch.ts';
import { outcomeNote } from '../screens/outcome.ts';
import { rosterOf } from '../screens/roster.ts';
import { sheetText } from '../screens/sheet.ts';
import type { OpeningContext } from '../services.ts';
import type { TableHandler } from './about.ts';
import { aboutRecord, aboutTable } from './about.ts';

const recordedScores: TableHandler = aboutRecord(({ reply, words }, record) => {
  const roster = rosterOf(words, record.players);
  const sheet = sheetText(words, { ...record, rules: record.setup.rules }, roster);
  return reply.ephemeral(lines(sheet, outcomeNote(words, record, roster.quoted)));
});

const scores: TableHandler = aboutTable(async (context, ref, args) => {
  const { reply, words } = context;
  const table = await context.tables.load(ref);
  if (!table?.match || table.ended) return recordedScores(context, args);
  const { rules, sheet, round, previous } = table.match;
  return reply.ephemeral(
    sheetText(
      words,
      { rules, sheet, scores: round.scores, last: round.result ?? previous },
      rosterOf(words, table.seats),
    ),
  );
});

const download: TableHandler = aboutRecord(async ({ reply, words }, record) => {
  const sent = await reply.ephemeral({
    content: words.records.download,
    download: { name: `dominoes-${record.id}.json`, text: makeRecord(record) },
  });
  if (!sent.ok && sent.refusal.kind === 'no-uploads')
    await reply.ephemeral(words.records.noUploads);
});

export const matchHandlers: Binding<OpeningContext>[] = bind(MATCH, {
  scores,
  rematch: aboutRecord((context, record) => askForRematch(context, record, 'here')),
  threadRematch: aboutRecord((context, record) => askForRematch(context, record, 'thread')),
  download,
});
