import { championOf } from '../../../src/features/tournament/model/knockout.ts';
import { tableIdOf } from '../../../src/features/tournament/model/seating.ts';
import type { Tournament } from '../../../src/features/tournament/model/tournament.ts';
import type { Message } from '../../../src/playground/index.ts';
import { isAway, type Table } from '../../../src/table/model/table.ts';
import { en } from '../../../src/words/en/index.ts';
import type { Scene } from '../scene.ts';

// What must hold of a tournament once everything has settled.

const fixturesOf = (tournament: Tournament) =>
  tournament.sittings.flatMap(({ stage, pairings }, sitting) =>
    pairings.map((pairing, table) => ({
      ...pairing,
      stage,
      tableId: tableIdOf(tournament, pairing, { sitting, table }),
    })),
  );

/** Each table that was dealt gave one result, and that result is the table's own. */
export function checkResults({ check, count }: Scene, tournament: Tournament, all: Table[]) {
  const fixtures = fixturesOf(tournament);
  for (const table of all.filter(({ id }) => id.startsWith(tournament.id))) {
    const { id, match, ended, seats, setup } = table;
    const own = fixtures.find(({ tableId }) => tableId === id);
    check(ended, 'every table ends', () => id);
    count(`tables: ${match ? '' : 'not dealt, '}${ended?.how}`);
    if (tournament.ended?.cancelled && !own?.outcome) continue;
    check(!match || own?.outcome?.wasDealt, 'every match is counted', () => id);
    if (!match || ended?.how !== 'played') continue;
    if (seats.some(isAway)) continue;
    const [first, second] = match.round.scores as [number, number];
    const scores = [first, second].map((score) => Math.min(score, setup.rules.target));
    const { winner, scores: entered } = own?.outcome ?? {};
    const isRight =
      `${entered}` === `${scores}` && (first === second || winner === Number(first < second));
    check(isRight, 'a result is the table’s own', () => `${entered} for ${scores} at ${id}`);
    count('results compared with their tables');
  }
  for (const { outcome, voided, attempt } of fixtures) {
    check(outcome || tournament.ended?.cancelled, 'every pairing is decided', () => tournament.id);
    count(`pairings: ${voided || !outcome ? 'voided or cancelled' : `by ${outcome.how}`}`);
    if (attempt > 0) count('tables opened again in a new thread');
  }
}

function winsOf(tournament: Tournament, id: number) {
  const won = fixturesOf(tournament).filter(
    ({ stage, sides, outcome, voided }) =>
      stage === 'swiss' &&
      !voided &&
      sides[outcome?.winner as number]?.includes(id) &&
      !outcome?.absent.includes(id),
  );
  return (
    won.length +
    tournament.sittings.filter(({ stage, bye }) => stage === 'swiss' && bye === id).length
  );
}

const sceneIn = (message: Message) => JSON.parse(`${message.attachments[0]?.data ?? '{}'}`);

/** `shown`: the tournament's own messages, as its channel has them. */
export function checkEnding({ check, count }: Scene, tournament: Tournament, shown: Message[]) {
  const { id, ended, entrants } = tournament;
  const where = () => `${id} shows ${JSON.stringify(shown.map(({ content }) => content))}`;
  const main = shown.findLast(({ content }) => content.startsWith('## Tournament'));
  const cards = shown.filter(({ content }) => content.startsWith('## 🏆'));
  if (ended?.cancelled) {
    const isStated = main?.content.includes(en.tournament.cancelled[ended.cancelled]);
    const told = shown
      .filter(({ content }) => content.startsWith('<@') && content.includes('was cancelled'))
      .flatMap(({ notified }) => notified);
    check(new Set(told).size === told.length, 'nobody is told twice of a cancellation', where);
    if (told.length > 0) count('cancellations told to entrants');
    return check(isStated && cards.length === 0, 'a cancellation is stated', where);
  }
  const [, champion] = /Champion: \*\*(.+)\*\*$/.exec(main?.content ?? '') ?? [];
  // A card is left out if a fault leaves its post in doubt.
  const isOne =
    cards.length <= 1 && cards.every(({ content }) => content.endsWith(`: ${champion}`));
  const { none, computer } = en.tournament.champion;
  const isVacant = [none, computer].some((why) => main?.content.endsWith(why));
  check(isVacant ? cards.length === 0 : isOne, 'there is one champion, or it says why not', where);
  const crowned = championOf(tournament);
  check(isVacant === !crowned, 'the champion shown is the one stored', where);
  const isEarned =
    crowned?.members.length &&
    fixturesOf(tournament).some(
      ({ sides, outcome, voided }) =>
        !voided && outcome?.wasDealt && sides[outcome.winner as number]?.includes(crowned.id),
    );
  check(isVacant || isEarned, 'a champion is a person who has played and won', where);
  if (isVacant) count('tournaments without a champion');
  else count(`champions ${cards.length > 0 ? 'with' : 'without'} a card`);

  // After a knockout, the picture is its bracket.
  const rows: { names: string[][]; cells: string[] }[] = (main && sceneIn(main).rows) ?? [];
  for (const { names, cells } of rows) {
    const entrant = entrants.find(({ members }) =>
      members.some(({ person }) => person?.name === names[0]![0]),
    );
    if (!entrant) continue;
    check(Number(cells[0]) === winsOf(tournament, entrant.id), 'each win counts once', where);
    count('rows of standings compared');
  }
}
