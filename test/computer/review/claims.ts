import type { ReasonKind } from '../../../src/computer/review/reasons.ts';
import type { Move } from '../../../src/engine/move.ts';
import { advance } from '../../../src/engine/play/apply.ts';
import { endsFor, legalMoves } from '../../../src/engine/play/legal.ts';
import type { Round } from '../../../src/engine/round.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import type { Tile } from '../../../src/engine/tile.ts';
import { publicView } from '../../../src/engine/view.ts';

// What each of the coach's sentences claims, worked out from the real round with the engine alone.
// It shares no code with the coach.

const halves = (tile: string) => tile.split('-').map(Number) as [number, number];
const bearing = (tiles: readonly Tile[], n: number) =>
  tiles.filter((tile) => halves(tile).includes(n));

const isMatador = (tile: Tile) => [0, 7].includes(halves(tile)[0] + halves(tile)[1]);

function passedOn(round: Round, seat: number) {
  const numbers = new Set<number>();
  for (const action of round.history.filter((each) => each.seat === seat)) {
    if (action.kind === 'draw') numbers.clear();
    if (action.kind === 'pass') for (const n of action.lacking) numbers.add(n);
  }
  return numbers;
}

/** Deals the hidden tiles one at a time to each place with room, in every way that the passes allow. */
function* redeals(round: Round, tiles: Tile[], piles: Tile[][]): Generator<Round> {
  const [tile, ...rest] = tiles;
  if (!tile) return yield { ...round, hands: piles.slice(0, -1), boneyard: piles.at(-1)! };
  for (const [place, full] of [...round.hands, round.boneyard].entries()) {
    const barred = halves(tile).some((n) => passedOn(round, place).has(n));
    if (piles[place]!.length < full.length && !barred)
      yield* redeals(round, rest, piles.with(place, [...piles[place]!, tile]));
  }
}

/** Grows every run by one tile at a time, until none can grow. */
function longestRun(from: number, hand: readonly Tile[]) {
  let runs = new Set([`${from} 0`]);
  for (let length = 0; ; length++) {
    const longer = [...runs].flatMap((run) => {
      const [end, used] = run.split(' ').map(Number) as [number, number];
      return hand.flatMap((tile, index) => {
        const [a, b] = halves(tile);
        const fits = !(used & (1 << index)) && (a === end || b === end);
        return fits ? `${a + b - end} ${used | (1 << index)}` : [];
      });
    });
    if (longer.length === 0) return length;
    runs = new Set(longer);
  }
}

function claimsOf(rules: Rules, round: Round, move: Move) {
  const me = round.turn;
  const after = advance(rules, round, move);
  const next = after.turn;
  const isOpponent = (seat?: number) =>
    seat !== undefined && (rules.teams ? (seat - me) % 2 !== 0 : seat !== me);
  const partner = rules.teams ? (me + 2) % 4 : -1;
  const hand = after.hands[me]!;
  const hidden = [...round.hands.filter((_, seat) => seat !== me).flat(), ...round.boneyard];
  const ends = endsFor(rules, after);
  const open = ends.map((end) => end.number);
  const layer = (tile: Tile | null) =>
    after.history.find((action) => action.kind === 'play' && action.tile === tile)?.seat;
  const play = move.kind === 'play' ? move : undefined;
  const opened = ends.filter((end) => after.board[end.at]!.tile === play?.tile);
  const covers = (n: number) => !!play && after.board.at(-1)!.joint === n && !open.includes(n);
  const nextLacks = (n: number) => isOpponent(next) && passedOn(round, next).has(n);
  const fits = (tile: Tile, n: number) => {
    if (rules.matching === 'sevens') return isMatador(tile) || halves(tile).includes(7 - n);
    const isLocked =
      rules.matching === 'doubles-first' && !after.board.some((laid) => laid.tile === `${n}-${n}`);
    return isLocked ? tile === `${n}-${n}` : halves(tile).includes(n);
  };
  const fitting = (tiles: readonly Tile[], numbers: number[]) =>
    tiles.filter((tile) => numbers.some((n) => fits(tile, n))).length;
  const fresh = opened.map((end) => end.number);

  function bestReply() {
    if (!isOpponent(next)) return Number.NaN;
    const canDraw = rules.draws !== 0 && round.boneyard.length > rules.reserve;
    const scores = hidden
      .filter((tile) => canDraw || !halves(tile).some(nextLacks))
      .flatMap((tile) => {
        const theirs = [tile, ...after.hands[next]!.filter((held) => held !== tile)];
        const hands = after.hands.with(next, theirs.slice(0, after.hands[next]!.length));
        const supposed = { ...after, hands, result: null };
        return legalMoves(rules, supposed)
          .filter((reply) => reply.kind === 'play' && reply.tile === tile)
          .map((reply) => advance(rules, supposed, reply).history.at(-1)!.points);
      });
    return Math.max(0, ...scores);
  }

  function alwaysWinsBlock() {
    const piles = [...round.hands.map((tiles, seat) => (seat === me ? [...tiles] : [])), []];
    for (const deal of redeals(round, hidden, piles)) {
      const { result } = advance(rules, deal, move);
      if (result?.end !== 'blocked' || !result.winners.includes(me)) return false;
    }
    return true;
  }

  const facts = {
    goesOut: () => hand.length === 0 && after.result?.winners.includes(me) === true,
    usesOpenTrain: () =>
      !!play && round.marked.some((owner) => owner !== me && owner === after.board.at(-1)!.train),
    winsByBlock: alwaysWinsBlock,
    leavesStuck: () => open.every(nextLacks),
    leavesNoScore: () => bestReply() === 0,
    keepsPrivateEnd: (n) =>
      open.includes(n) && fitting(hand, [n]) > 0 && fitting(hidden, [n]) === 0,
    leavesLacked: (n) => open.includes(n) && nextLacks(n),
    freesPartner: (n) =>
      covers(n) &&
      passedOn(round, partner).has(n) &&
      opened.some((end) => !passedOn(round, partner).has(end.number)),
    closesOwnTrain: () => round.marked.includes(me) && !after.marked.includes(me),
    unloadsDouble: (n) =>
      play?.tile === `${n}-${n}` && bearing([...hand, ...hidden], n).length <= 3,
    laysDouble: (n) => play?.tile === `${n}-${n}`,
    answersEveryEnd: () => open.every((n) => fitting(hand, [n]) > 0),
    opensLongSuit: (n) =>
      opened.some((end) => end.number === n) &&
      2 * bearing(hand, n).length > bearing([...hand, ...hidden], n).length,
    keepsPartnersNumber: (n) =>
      !passedOn(round, partner).has(n) &&
      ends.some((end) => end.number === n && layer(after.board[end.at]!.tile) === partner),
    coversTheirNumber: (n) => covers(n) && isOpponent(layer(play!.against)),
  } satisfies Partial<Record<ReasonKind, (n: number) => boolean>>;

  const more = {
    scores: () => (play ? after.history.at(-1)!.points : 0),
    keepsRun: () => longestRun(publicView(rules, after).ends[me]!.number, hand),
    keepsMoreFits: () => fitting(hand, open),
    canFollow: () => fitting(hand, fresh),
    keepsWild: () => hand.filter(isMatador).length,
    keepsMoreNumbers: () => new Set(hand.flatMap(halves)).size,
    shedsPips: () => (play ? halves(play.tile)[0] + halves(play.tile)[1] || rules.doubleBlank : 0),
  };
  const less = {
    limitsScore: bestReply,
    leavesFewFits: () => fitting(hidden, open),
    opensScarce: () => fitting(hidden, fresh),
    shedsAwkward: () =>
      new Set(halves(play!.tile).flatMap((n) => bearing([...hand, ...hidden], n))).size,
  };
  return { facts, more, less };
}

export const winsRound = (rules: Rules, round: Round, move: Move): boolean =>
  claimsOf(rules, round, move).facts.goesOut();

/** Whether a sentence with this figure is true of one move, and with any figure false of another. */
export function tellsApart(
  rules: Rules,
  round: Round,
  { kind, figure }: { kind: ReasonKind; figure: number },
  move: Move,
  other: Move,
): boolean {
  const [own, theirs] = [claimsOf(rules, round, move), claimsOf(rules, round, other)];
  if (kind in own.more) return own.more[kind]() === figure && theirs.more[kind]() < figure;
  if (kind in own.less) return own.less[kind]() === figure && theirs.less[kind]() > figure;
  const figures = own.facts[kind].length > 0 ? [...Array(rules.set + 1).keys()] : [0];
  return own.facts[kind](figure) && !figures.some(theirs.facts[kind]);
}
