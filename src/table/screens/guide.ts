import { at, range } from '../../base/list.ts';
import { simpleMove } from '../../computer/index.ts';
import type { Rules, SeatView, ShownEnd, Tile } from '../../engine/index.ts';
import {
  advance,
  dealRound,
  fewestSeats,
  isPlay,
  seatView,
  waysToPlay,
} from '../../engine/index.ts';
import type { Message, Picture } from '../../platform/delivery/index.ts';
import { type Button, row } from '../../platform/discord/components.ts';
import { LINES_A_PAGE, textPages } from '../../platform/discord/index.ts';
import { sentences } from '../../platform/discord/text.ts';
import { describeBoard, describeHand } from '../../words/alt-text.ts';
import type { Words } from '../../words/en/index.ts';
import { endsWorking } from '../../words/story.ts';
import { endScenes, feltScene, playableIn } from './pictures.ts';
import { rosterOf } from './roster.ts';
import { guideText, type PresetRules } from './rules.ts';

const DEALS_TRIED = 6;
const MOST_LAID = 8;
const BEST_LAID = 4;
const TILES_SHOWN = 6;
const MOST_LIT = 3;
/** Leaves room for the row of further buttons, and for the command above a solo game. */
const LINES_OF_TEXT = LINES_A_PAGE - 3;

/** The opening of a few rounds that are dealt from fixed secrets, as the seat to move sees them. */
function* earlyPositions(rules: Rules): Generator<SeatView> {
  const order = range(fewestSeats(rules));
  for (const deal of range(DEALS_TRIED)) {
    let round = dealRound(rules, { secret: `${deal}`.padStart(64, '0'), order, cut: '' });
    while (!round.result && round.board.length <= MOST_LAID) {
      const view = seatView(rules, round, round.turn);
      yield view;
      round = advance(rules, round, simpleMove(view));
    }
  }
}

/** Rates a position as an example: 0 unless one tile fits and one does not; more for each rule shown. */
function merit(view: SeatView): number {
  const fitting = [...playableIn(view)];
  if (view.board.length === 0 || [0, view.hand.length].includes(fitting.length)) return 0;
  const virtues = [
    view.ends.length > 2,
    new Set(fitting.slice(0, MOST_LIT).map((tile) => endFor(view, tile))).size > 1,
    view.ends.every(({ number }) => number > 0),
  ];
  const scored = view.history.findLast(isPlay)?.points ? 2 : 0;
  const shown = scored + virtues.filter(Boolean).length;
  return MOST_LAID + 3 * shown - Math.abs(view.board.length - BEST_LAID);
}

/** The label on the board of an end that a tile fits, without the way round that it would lie. */
function endFor(view: SeatView, tile: Tile): string {
  const end = waysToPlay(view, tile)[0]?.end;
  const isIt = ({ at, number, train }: ShownEnd): boolean =>
    at === end?.at && number === end.number && train === end.train;
  return endScenes(view).find(isIt)?.label ?? '';
}

/** A real position of this very game, so that a new game or house rule needs no picture of its own. */
export function guidePicture(words: Words, rules: Rules): Extract<Picture, { kind: 'guide' }> {
  const { steps, you, rival } = words.guide;
  const best = at(
    [...earlyPositions(rules)].sort((a, b) => merit(b) - merit(a)),
    0,
  );
  const playable = playableIn(best);
  const lit = [...playable].slice(0, MOST_LIT);
  const dim = best.hand.filter((tile) => !playable.has(tile)).slice(0, TILES_SHOWN - lit.length);
  const view = {
    ...best,
    hand: best.hand.filter((tile) => lit.includes(tile) || dim.includes(tile)),
    moves: best.moves.filter((move) => isPlay(move) && lit.includes(move.tile)),
  };
  const names = view.held.map((_, seat) => (seat === view.seat ? you : rival));
  const roster = rosterOf(
    words,
    names.map((name, seat) => ({ person: { id: `${seat}`, name, username: name } })),
  );
  const working = endsWorking(view);
  const board = working ? [steps.ends, steps.sum(working)] : [steps.ends];
  return {
    kind: 'guide',
    scene: {
      steps: { board, hand: steps.tiles, aim: steps.out },
      table: feltScene(words, view, roster),
      tiles: view.hand.map((tile) => ({ tile, fits: endFor(view, tile) })),
    },
    alt: sentences(
      ...[...board, steps.tiles, steps.out].map((caption) => `${caption}.`),
      describeBoard(words, view, roster.plain),
      describeHand(words, view),
    ),
  };
}

/** The picture comes first, on a page of its own. Every page has the `further` buttons. */
export function guidePages(
  words: Words,
  game: PresetRules,
  seats: number,
  { hasPicture, further }: { readonly hasPicture: boolean; readonly further: readonly Button[] },
): Message[] {
  const text = guideText(words, game, seats);
  const [heading = ''] = text.split('\n');
  const pictured = hasPicture
    ? [{ content: heading, pictures: [guidePicture(words, game.rules)] }]
    : [];
  return [...pictured, ...textPages(text, LINES_OF_TEXT)].map((page) => ({
    ...page,
    rows: [row(...further)],
  }));
}
