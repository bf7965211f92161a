import { queueAt } from '../../src/features/queue/model/queue.ts';
import type { Message, User } from '../../src/playground/index.ts';
import { finishedAt } from '../../src/table/model/record.ts';
import { hasLeft, humansAt, seatOf, type Table } from '../../src/table/model/table.ts';
import { buttonsFor, has, isTable } from './buttons.ts';
import type { Scene } from './scene.ts';

/** In every ninth run people watch the tables, and call next. */
export const hasQueues = (seed: number) => seed % 9 === 0;

export function onlookersFor({ hasQueues, luck }: Scene, others: User[]): User[] {
  return hasQueues ? others.splice(0, luck.between(1, 4)) : [];
}

/** Does what a line asks of a person, if anything. False if the table's own business comes first. */
export function mindTheLine(scene: Scene, user: User, screen: Message[], friends: User[]) {
  const { luck, count } = scene;
  const table = screen.findLast((message) => isTable(message) || has(message, 'sit'));
  if (!scene.hasQueues || !table) return false;
  const isMine = (message: Message) => message.content.includes(`<@${user.id}>`);
  const request = screen.slice(-3).find((one) => has(one, 'queue-pair') && isMine(one));
  const place = screen.findLast((message) => has(message, 'queue-leave', 'queue-stay'));
  const isInLine = table.content.split('Next: ')[1]?.includes(user.name);

  if (request && luck.odds(0.3)) user.press(request, luck.odds(0.8) ? 'Accept' : 'Decline');
  else if (has(table, 'sit') && isMine(table)) {
    if (luck.odds(0.03)) user.press(table, 'Leave');
    else if (luck.odds(0.3)) user.press(table, 'Ready');
  } else if (place && luck.odds(0.005))
    user.press(place, buttonsFor(place, 'queue-leave', 'queue-stay')[0]!);
  else if (place?.selects[0] && luck.odds(0.05)) user.select(place, [luck.pick(friends).name]);
  else if (has(table, 'queue') && !isInLine && luck.odds(0.1)) {
    count('calls of next');
    user.press(table, "I've got next");
  } else return has(table, 'sit') && luck.odds(0.95);
  return true;
}

const seatedAt = (table: Table) => humansAt(table).map(({ person }) => person.id);
const lineAt = (table: Table) =>
  queueAt(table)?.line.flatMap(({ people }) => people.map(({ id }) => id)) ?? [];

/** Checks each table that a line opens against the one that it follows. */
export class Lines {
  readonly #scene: Scene;
  /** By channel: the table that last held a line there. */
  readonly #holders = new Map<string, Table>();
  /** By channel: the lines that have begun, less the messages that said one had gone. */
  readonly #untold = new Map<string, number>();

  constructor(scene: Scene) {
    this.#scene = scene;
    const told = new Set<string>();
    scene.standIn.onMessage(({ id, content, channel }) => {
      if (!content.includes('The line has closed') || told.has(id)) return;
      told.add(id);
      scene.count('lines told that they have gone');
      const left = this.#untold.get(channel.id) ?? 0;
      scene.check(left > 0, 'a line is told once that it has gone', () => channel.id);
      this.#untold.set(channel.id, left - 1);
    });
  }

  saved(table: Table) {
    const { check, count } = this.#scene;
    if (!queueAt(table)) return;
    const last = this.#holders.get(table.channelId);
    this.#holders.set(table.channelId, table);
    if (last?.id !== table.id && !table.booking)
      this.#untold.set(table.channelId, (this.#untold.get(table.channelId) ?? 0) + 1);
    const everyone = [...seatedAt(table), ...lineAt(table)];
    const where = () => `${table.id} after ${last?.id}`;
    check(new Set(everyone).size === everyone.length, 'nobody has two places', where);
    if (last?.id === table.id || !table.booking) return;

    count('tables opened by a line');
    check(last?.ended, 'a line follows a table that has ended', where);
    const waited = lineAt(last!);
    const isKept = waited.every((id) => everyone.includes(id));
    check(isKept, 'nobody in a line is lost', where);
    const [before, after] = [
      waited.filter((id) => lineAt(table).includes(id)),
      lineAt(table).filter((id) => waited.includes(id)),
    ];
    check(table.setup.rules.teams || `${before}` === `${after}`, 'a line keeps its order', where);

    const players = finishedAt(last!)?.players;
    if (!players) return;
    const { passedOver = [] } = queueAt(table)!;
    const first = queueAt(last!)!.line.find(
      ({ people }) => !people.some(({ id }) => passedOver.includes(id)),
    );
    count('people passed over while playing', passedOver.length);
    check(
      !first || seatedAt(table).includes(first.people[0]!.id),
      'the first who is free is called',
      where,
    );
    const { leaving, run } = queueAt(last!)!;
    const winners = players.filter(({ standing }) => standing?.result === 'won');
    if (new Set(winners.map(({ side }) => side)).size !== 1 || run?.matchIds.length === 2) return;
    for (const { person } of winners) {
      if (!person || leaving?.includes(person.id) || hasLeft(seatOf(last!, person.id)!)) continue;
      count('winners who stayed on');
      check(seatedAt(table).includes(person.id), 'the winner stays on', where);
    }
  }
}
