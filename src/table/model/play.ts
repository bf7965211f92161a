import { ok, type Result, refuse } from '../../base/result.ts';
import type { Choice, Move, SeatView, ShownEnd, Tile } from '../../engine/index.ts';
import {
  DRAW,
  distinct,
  endScoreOf,
  endsOpenTo,
  fixedOpening,
  halves,
  isPlay,
  matchingOf,
  numbersNeeded,
  PASS,
  parseTile,
  seatView,
  waysToPlay,
} from '../../engine/index.ts';
import { moved } from './presence.ts';
import type { Refusal, Transition } from './refusal.ts';
import { type HandView, withStory } from './story.ts';
import { seatNumber, seatOf, type Table } from './table.ts';
import { moveOn, showMatch } from './turns.ts';

/** Who moves. A button also names the position that it was made for; a typed command cannot. */
interface Mover {
  readonly userId: string;
  readonly step?: number;
}

/** What a seated player may know of the round. Nothing before they commit, or once they resign. */
export function viewFor(table: Table, userId: string): HandView | undefined {
  const seat = seatNumber(table, userId);
  const own = seatOf(table, userId);
  return table.match && own?.showedUp && !own.resigned
    ? withStory(seatView(table.match.rules, table.match.round, seat), table)
    : undefined;
}

const takeTurn =
  ({ userId, step }: Mover, decide: (view: SeatView) => Result<Move, Refusal>): Transition =>
  (table) => {
    const view = viewFor(table, userId);
    if (seatNumber(table, userId) < 0) return refuse({ reason: 'not-seated' });
    if (!table.match) return refuse({ reason: 'not-dealt' });
    if (seatOf(table, userId)?.resigned) return refuse({ reason: 'resigned' });
    if (!view) return refuse({ reason: 'not-shown-up' });
    if (step !== undefined && step !== table.step) return refuse({ reason: 'stale' });
    if (view.result) return refuse({ reason: 'round-over' });
    if (view.turn !== view.seat) return refuse({ reason: 'not-your-turn', turn: view.turn });
    const move = decide(view);
    return move.ok ? ok(showMatch(moved(table, userId), moveOn(table.match, move.value))) : move;
  };

function misfit(view: SeatView, tile: Tile): Refusal {
  const { rules } = view;
  if (view.board.length === 0) {
    const fixed = fixedOpening(view);
    const tiles = fixed ? [fixed] : view.moves.filter(isPlay).map((move) => move.tile);
    return { reason: 'must-lead', tiles };
  }
  const due = view.ends.some((end) => end.due);
  const numbers = halves(tile).filter((half) =>
    view.ends.some(({ locked, number }) => locked && number === half),
  );
  if (numbers.length > 0 && !due) return { reason: 'locked-end', tile, numbers };
  const wild = matchingOf(rules).wild !== undefined;
  return { reason: 'does-not-fit', tile, open: numbersNeeded(view), due, wild };
}

/** Set if all that keeps a tile from these ends is that they are other players' closed trains. */
function closedTrain(view: SeatView, tile: Tile, ends: readonly ShownEnd[]): Refusal | undefined {
  if (view.ends.some((end) => end.due)) return undefined;
  const open = endsOpenTo(view.rules, view, view.ends, view.seat);
  const owners = ends
    .filter((end) => !open.includes(end))
    .filter((end) => matchingOf(view.rules).joints(tile, end, view.board).length > 0)
    .flatMap(({ train }) => (typeof train === 'number' && train !== view.seat ? train : []));
  return owners.length > 0 ? { reason: 'train-closed', tile, owners } : undefined;
}

/** An end can be named by its label, by its number or by the tile that lies there. */
function named(ways: readonly Choice[], text: string): Choice[] {
  const word = text
    .trim()
    .toLowerCase()
    .replace(/\s*(-?>|→)\s*/, '→');
  const tests: ((way: Choice) => boolean)[] = [
    ({ end }) => end?.label.toLowerCase() === word,
    ({ end }) => String(end?.number) === word,
    ({ move }) => move.against === null || move.against === parseTile(word),
  ];
  return tests.map((test) => ways.filter(test)).find((found) => found.length > 0) ?? [];
}

/** Where the last tile goes changes nothing, unless ends score. */
export const mustChooseEnd = (view: SeatView, tile: Tile): boolean =>
  distinct(waysToPlay(view, tile)).length > 1 &&
  (view.hand.length > 1 || endScoreOf(view.rules).scores);

export const playTile = (mover: Mover, text: string, end?: string): Transition =>
  takeTurn(mover, (view) => {
    const tile = parseTile(text, view.rules.set);
    if (!tile) return refuse({ reason: 'not-a-tile', text, set: view.rules.set });
    if (!view.hand.includes(tile)) return refuse({ reason: 'not-in-hand', tile });
    const ways = waysToPlay(view, tile);
    if (ways.length === 0) return refuse(closedTrain(view, tile, view.ends) ?? misfit(view, tile));
    const [choice, another] = distinct(end ? named(ways, end) : ways);
    if (!choice) {
      const text = end ?? '';
      const meant = view.ends.filter(({ label }) => label === text.trim().toUpperCase());
      return refuse(closedTrain(view, tile, meant) ?? { reason: 'no-such-end', tile, text });
    }
    const isOpen = another && mustChooseEnd(view, tile);
    return isOpen ? refuse({ reason: 'choose-end', tile }) : ok(choice.move);
  });

/** A tap on a tile. A player with `askFirst` is asked about it even if it has only one end. */
export const tapTile =
  (mover: Mover, text: string): Transition =>
  (table, now) => {
    const played = playTile(mover, text)(table, now);
    const asks = played.ok && seatOf(table, mover.userId)?.personal?.askFirst;
    const tile = asks && parseTile(text, table.match?.rules.set);
    return tile ? refuse({ reason: 'choose-end', tile }) : played;
  };

export const drawTile = (mover: Mover): Transition =>
  takeTurn(mover, (view) => {
    if (view.moves.some((move) => move.kind === 'draw')) return ok(DRAW);
    const closed = view.rules.draws === 0 || view.boneyard <= view.rules.reserve;
    return refuse({ reason: closed ? 'nothing-to-draw' : 'must-play' });
  });

export const passTurn = (mover: Mover): Transition =>
  takeTurn(mover, ({ moves }) =>
    moves.some((move) => move.kind === 'pass') ? ok(PASS) : refuse({ reason: 'must-play' }),
  );
