import { at, range } from '../../base/list.ts';
import { type Action, isPlay, type SeatView, sinceLead, trainLabel } from '../../engine/index.ts';
import { dotted, lines, sentences, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { tellPassPoints } from '../../words/pass-points.ts';
import { tellResult, tellSheetTotals } from '../../words/reckoning.ts';
import { type Names, openingDraws, tellLead, tellMoves, tileText } from '../../words/story.ts';
import type { HandView, ToldMove } from '../model/story.ts';
import type { TableView } from '../model/view.ts';
import { type Roster, rosterOf } from './roster.ts';
import { timedOutText } from './status.ts';

const DRAWN_NAMED = 6;
/** The longest story: in characters of large print, in characters of notes, and in runs. */
const LONGEST = { large: 100, notes: 720, runs: 80 };
const MADE_FOR_YOU = '🤖';

/** Moves in a row by one seat, of one kind and made by the same hand. */
interface Run extends Omit<ToldMove, 'action'> {
  readonly actions: Action[];
}

function runsOf(story: readonly ToldMove[]): Run[] {
  const runs: Run[] = [];
  for (const { action, round, madeBy } of story) {
    const last = runs.at(-1);
    const before = last?.round === round && last.madeBy === madeBy && at(last.actions, 0);
    if (before && before.seat === action.seat && before.kind === action.kind)
      last.actions.push(action);
    else runs.push({ round, madeBy, actions: [action] });
  }
  return runs;
}

/** Why a seat leads, until it has; or the search for the opening double, until the reader has moved. */
function opening(words: Words, view: SeatView, names: Names): string | false {
  const hasMoved = sinceLead(view).some(({ seat, kind }) => seat === view.seat && kind !== 'pass');
  const isNews =
    view.board.length === 0 ||
    view.history.length === 0 ||
    (openingDraws(view).length > 0 && !hasMoved);
  return isNews && tellLead(words, view, names);
}

/** The reader's latest draws, if their tiles are still new and few enough to name. */
function namedDraws(runs: readonly Run[], { fresh, seat, number }: SeatView): Run | undefined {
  if (fresh.length === 0 || fresh.length > DRAWN_NAMED) return undefined;
  return runs.findLast(
    ({ round, actions: [first] }) =>
      round === number && first?.seat === seat && first.kind === 'draw',
  );
}

/** Such as "Ana laid 6|4 (auto-play)." */
function inSentences(words: Words, view: SeatView, names: Names, run: Run, isNamed: boolean) {
  const board = run.round === view.number ? view.board : [];
  const told = isNamed
    ? [`${words.play.drewTiles(at(names, view.seat), view.fresh.map(tileText))}.`]
    : tellMoves(words, { ...view, board }, run.actions, names);
  const mark = run.madeBy ? ` (${words.story.madeBy[run.madeBy]})` : '';
  return sentences(`${at(told, 0).slice(0, -1)}${mark}.`, ...told.slice(1));
}

/** Such as "Ben 6|4 +10" or "🤖 drew 2". */
function inNotes(words: Words, view: SeatView, names: Names, run: Run, isNamed: boolean) {
  const { story } = words;
  const { actions, madeBy } = run;
  const first = at(actions, 0);
  const who = first.seat === view.seat && madeBy ? MADE_FOR_YOU : at(names, first.seat);
  if (first.kind === 'pass')
    return sentences(
      who,
      story.passed,
      ...tellPassPoints(words, first, names).map((it) => `(${it})`),
    );
  if (isNamed) return words.play.drewTiles(who, view.fresh.map(tileText));
  if (first.kind === 'draw') return sentences(who, story.drew(actions.length));
  const laid = actions.filter(isPlay).map(({ tile, train, points }) => {
    const where = train === null ? '' : `→${trainLabel(train)}`;
    return sentences(`${tileText(tile)}${where}`, points > 0 && `+${points}`);
  });
  return sentences(who, ...laid);
}

/** How the round before this one ended, and then a line for each side's sum. */
function ending(
  words: Words,
  { previous, sheet }: TableView,
  { rules }: SeatView,
  names: Names,
): string[] {
  if (!previous) return [];
  return [
    sentences(...tellResult(words, rules, previous, names)),
    ...tellSheetTotals(words, { rules, sheet }, previous, names),
  ];
}

/** These runs of a story, a line for each round. A brief story of several is told in notes. */
function linesOf(
  words: Words,
  table: TableView,
  view: HandView,
  roster: Roster,
  { runs, isBrief }: { readonly runs: readonly Run[]; readonly isBrief: boolean },
): string[] {
  const names = roster.quoted;
  const isInNotes = isBrief && runs.length > 1;
  const [tell, join] = isInNotes ? [inNotes, dotted] : [inSentences, sentences];
  const named = namedDraws(runs, view);
  const movesOf = (number: number): string =>
    join(
      ...runs
        .filter(({ round }) => round === number)
        .map((run) => tell(words, view, names, run, run === named)),
    );
  const hasPlayed = view.history.some((action) => action.seat === view.seat && isPlay(action));
  const isRecap = !view.result && (!hasPlayed || runs.some(({ round }) => round < view.number));
  const past = range(view.number).flatMap((round) => {
    const isLast = isRecap && round === view.number - 1;
    const [result, ...sums] = isLast ? ending(words, table, view, names) : [];
    const told = join(movesOf(round), result);
    return told ? [`${words.play.round(round)}: ${told}`, ...sums] : [];
  });
  const now = sentences(
    view.result
      ? past.length > 0 && `${words.play.round(view.number)}:`
      : opening(words, view, names),
    timedOutText(words, table, roster, view.seat),
    movesOf(view.number),
  );
  const hasMark = isInNotes && runs.some(({ madeBy }) => madeBy);
  return [...past, now, ...(hasMark ? [`${MADE_FOR_YOU} = ${words.story.madeForYou}`] : [])];
}

const lengthOf = (told: readonly string[]): number => told.join('').length;

/** If even the notes are too long, they say how many of the earliest moves are left out. */
function briefLines(words: Words, table: TableView, view: HandView, roster: Roster): string[] {
  const all = runsOf(view.story);
  const from = (start: number): string[] =>
    linesOf(words, table, view, roster, { runs: all.slice(start), isBrief: true });
  let dropped = Math.max(0, all.length - LONGEST.runs);
  while (dropped < all.length && lengthOf(from(dropped)) > LONGEST.notes) dropped++;
  return [...(dropped > 0 ? [words.moves.earlier(dropped)] : []), ...from(dropped)];
}

/** Every move since the reader's own last one, and how any round among them ended. */
export function storyText(
  words: Words,
  table: TableView,
  view: HandView,
  roster: Roster,
  isBrief: boolean,
): string {
  const told = isBrief
    ? briefLines(words, table, view, roster)
    : linesOf(words, table, view, roster, { runs: runsOf(view.story), isBrief });
  const isLarge = (index: number): boolean =>
    !isBrief && index === told.length - 1 && lengthOf(told) <= LONGEST.large;
  return lines(...told.map((line, index) => line && (isLarge(index) ? line : small(line))));
}

/** The same as sentences that lead up to the end of the round. */
export function closingStory(
  words: Words,
  table: TableView,
  view: HandView,
  roster: Roster,
): string[] {
  const full = linesOf(words, table, view, roster, { runs: runsOf(view.story), isBrief: false });
  if (lengthOf(full) <= LONGEST.large) return full;
  const cut = rosterOf(words, table.seats, true);
  return briefLines(words, table, view, cut).map((line) => line.replace(/\.?$/, '.'));
}
