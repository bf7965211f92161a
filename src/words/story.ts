import { at, sum } from '../base/list.ts';
import type { Action, Count, PublicView, Rules, Tile, Train } from '../engine/index.ts';
import {
  atStake,
  endScoreOf,
  endsOpenTo,
  fixedOpening,
  halves,
  isPlay,
  layoutOf,
  leadsDouble,
  matchingOf,
  numbersNeeded,
  otherHalf,
  passesOf,
  sinceLead,
} from '../engine/index.ts';
import type { Words } from './en/index.ts';
import { tellPassPoints } from './pass-points.ts';
import { passWords } from './passes.ts';

/** By seat, ready to be put into a sentence. */
export type Names = readonly string[];

/** A tile as buttons and messages show it. */
export const tileText = (tile: Tile): string => halves(tile).join('|');

/** The draws made in turn for the round's opening double. */
export function openingDraws(view: PublicView): readonly Action[] {
  const before = view.history.slice(0, view.history.length - sinceLead(view).length);
  return before.filter(({ kind }) => kind === 'draw');
}

/** Who found the opening double, and how many tiles the search cost each player. */
function tellOpeningDraws(words: Words, view: PublicView, names: Names): string {
  const draws = openingDraws(view);
  const finder = view.history.find(isPlay)?.seat ?? view.turn;
  const counts = names.flatMap((name, seat) => {
    const count = draws.filter((draw) => draw.seat === seat).length;
    return count > 0 ? `${words.play.drew(name, count)}.` : [];
  });
  return [words.play.lead.drawnFor(at(names, finder)), ...counts].join(' ');
}

/** What tied rounds do to the next award, such as "×2" or "+1". Empty if nothing. */
export function raiseText(rules: Rules, ties?: number): string {
  const added = atStake(rules, 0, ties);
  const times = atStake(rules, 1, ties) - added;
  if (times > 1) return `×${times}`;
  return added > 0 ? `+${added}` : '';
}

/** How the round opens: any redeal, who leads and why, and what is at stake. */
export function tellLead(words: Words, view: PublicView, names: Names): string {
  const { play } = words;
  const raise = raiseText(view.rules, view.ties);
  return [
    view.lead.misdeals && play.lead.misdealt,
    tellLeader(words, view, names),
    raise && play.stakes(raise),
  ]
    .filter(Boolean)
    .join(' ');
}

function tellLeader(words: Words, view: PublicView, names: Names): string {
  const { lead, starter, board, history, turn } = view;
  const said = words.play.lead;
  if (openingDraws(view).length > 0) return tellOpeningDraws(words, view, names);
  if (board.length === 0 && history.length > 0) return said.other(at(names, turn));
  const name = at(names, starter);
  if (lead.by === 'highest-double') {
    return [...(lead.redeals > 0 ? [said.redealt] : []), said.highestDouble(name)].join(' ');
  }
  const drawn = lead.by === 'lot' ? lead.draws.at(-1)?.[starter] : undefined;
  return typeof drawn === 'number' ? said.lot(name, drawn) : said.other(name);
}

function onTrain({ play }: Words, train: Train, seat: number, names: Names): string {
  if (train === 'M') return play.onMexicanTrain;
  return train === seat ? play.onOwnTrain : play.onTrain(at(names, train));
}

export const scoreCall = ({ scoreCalls }: Words, name = ''): string | undefined =>
  (scoreCalls as Record<string, string>)[name];

/** What a tile scores, and why, in a few words each. */
export const countNotes = (
  words: Words,
  rules: Rules,
  { sum, points, bust, call }: Count,
): string[] =>
  [
    endScoreOf(rules).showsSum && words.play.ends(sum),
    scoreCall(words, call),
    points > 0 && `+${points}`,
    bust && words.play.bust,
  ].flatMap((note) => note || []);

function tellPlay(
  words: Words,
  view: PublicView,
  action: Action & { kind: 'play' },
  names: Names,
  before: readonly Tile[],
  namesEnd: boolean,
): string {
  const { play } = words;
  const name = at(names, action.seat);
  const tiles = [...before, action.tile].map(tileText).join(', ');
  if (action.train !== null)
    return `${play.laid(name, tiles)} ${onTrain(words, action.train, action.seat, names)}`;
  const { joint = null, on = joint } = view.board.find(({ tile }) => tile === action.tile) ?? {};
  const laid = play.laid(
    name,
    namesEnd && on !== null ? words.records.moveOn(tiles, `${on}`) : tiles,
  );
  if (joint !== null && matchingOf(view.rules).wild?.includes(action.tile))
    return `${laid} (${play.wild}, ${play.leaves(otherHalf(action.tile, joint))})`;
  const notes = countNotes(words, view.rules, action);
  return notes.length > 0 ? `${laid} (${notes.join(', ')})` : laid;
}

/** A sentence for each of these moves. A run of draws, or of tiles on one train, is told as one. */
export function tellMoves(
  words: Words,
  view: PublicView,
  moves: readonly Action[],
  names: Names,
  { namesEnds = false } = {},
): string[] {
  const sentences: string[] = [];
  const run: Tile[] = [];
  let draws = 0;
  for (const [index, action] of moves.entries()) {
    const name = at(names, action.seat);
    const next = moves[index + 1];
    if (action.kind === 'play') {
      const goesOn = next?.kind === 'play' && next.seat === action.seat && action.train !== null;
      if (goesOn && next.train === action.train) run.push(action.tile);
      else sentences.push(tellPlay(words, view, action, names, run.splice(0), namesEnds));
    } else if (action.kind === 'pass') {
      sentences.push(
        passWords(words, action.by)?.told(name) ?? words.play.passed(name, action.lacking),
      );
      sentences.push(...tellPassPoints(words, action, names));
    } else if (next?.kind === 'draw' && next.seat === action.seat) {
      draws++;
    } else {
      sentences.push(words.play.drew(name, draws + 1));
      draws = 0;
    }
  }
  return sentences.map((sentence) => `${sentence}.`);
}

/** The last tile, with the rest of its turn and all that has happened since. */
export function latestMoves(view: PublicView): readonly Action[] {
  const history = sinceLead(view);
  let start = Math.max(
    0,
    history.findLastIndex((action) => action.kind === 'play'),
  );
  while (
    start > 0 &&
    history[start - 1]?.kind !== 'pass' &&
    history[start - 1]?.seat === history[start]?.seat
  )
    start--;
  return history.slice(start);
}

/** Each number on which a seat has passed in this round, rising, with a "?" if it has drawn since. */
export const passedOn = (view: PublicView, seat: number): string[] =>
  passesOf(view, seat).map(({ number, drewSince }) => `${number}${drewSince ? '?' : ''}`);

/** What fits, in a game with wild tiles. */
export const tellNeeds = ({ play }: Words, numbers: readonly number[]): string =>
  numbers.length > 0 ? play.needs(numbers) : play.needsWild;

const mayUseOthers = (view: PublicView): boolean =>
  endsOpenTo(view.rules, view, view.ends, view.turn).some(({ train }) => train !== view.turn);

/** The sum of the ends term by term, such as "12 + 4 = 16". Empty where no sum is shown. */
export function endsWorking({ rules, ends, board }: PublicView): string {
  if (!endScoreOf(rules).showsSum || board.length === 0) return '';
  const terms = ends.map(({ weight }) => weight).filter((weight) => weight > 0);
  return terms.length > 1 ? `${terms.join(' + ')} = ${sum(terms)}` : `${sum(terms)}`;
}

/** What binds the player to move: a double to cover, a foot to fill, a first turn. */
export function tellConstraints(words: Words, view: PublicView): string[] {
  const { play } = words;
  const { rules, board } = view;
  const due = view.ends.filter((end) => end.due);
  const doubles = due.map((end) => tileText(at(board, end.at).tile));
  const lines: string[] = [];
  if (view.again) lines.push(play.again);
  if (board.length > 0 && matchingOf(rules).wild) lines.push(tellNeeds(words, numbersNeeded(view)));
  const awaited = board.length === 0 && fixedOpening(view);
  if (awaited) lines.push(play.awaitDouble(halves(awaited)[0]));
  else if (board.length === 0 && leadsDouble(rules)) lines.push(play.leadDouble);
  const locked = new Set(view.ends.flatMap((end) => (end.locked ? end.number : [])));
  if (locked.size > 0 && due.length === 0) lines.push(play.locked([...locked]));
  if (due.length > 0) {
    lines.push(
      layoutOf(rules).hasTrains ? play.cover(doubles) : play.foot(at(doubles, 0), at(due, 0).room),
    );
  } else if (layoutOf(rules).hasTrains && !mayUseOthers(view)) {
    lines.push(play.ownTrainOnly);
  }
  return lines;
}
