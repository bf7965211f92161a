import type { Move, SeatView, ShownEnd, Tile } from '../../../engine/index.ts';
import { isPlay, sameMove, waysToPlay } from '../../../engine/index.ts';
import type { Picture } from '../../../platform/delivery/index.ts';
import { sentences } from '../../../platform/discord/text.ts';
import type { EndScene, MarkScene } from '../../../render/scene.ts';
import type { Words } from '../../../words/en/index.ts';
import { moveText } from '../../../words/move-text.ts';
import { offeredPass } from '../../../words/passes.ts';
import { handPicture } from '../pictures.ts';
import type { Roster } from '../roster.ts';
import { tilePages } from '../tile-buttons.ts';

/** A legal move, to be drawn with a tick or a cross. */
export interface Mark {
  readonly move: Move;
  readonly isGood: boolean;
}

export interface Marking {
  /** Above the tiles, in up to some 30 characters. */
  readonly caption?: string;
  /** Up to two. */
  readonly marks?: readonly Mark[];
  /** The tiles to light, if not all that fit. */
  readonly lit?: ReadonlySet<Tile>;
}

const endOf = (view: SeatView, move: Move): ShownEnd | null | undefined =>
  isPlay(move) ? waysToPlay(view, move.tile).find((way) => sameMove(way.move, move))?.end : null;

function markScene(words: Words, view: SeatView, { move, isGood }: Mark): MarkScene {
  if (isPlay(move)) return { isGood, tile: move.tile, label: endOf(view, move)?.label ?? '' };
  const pass = move.kind === 'pass' && offeredPass(words, view);
  return { isGood, tile: null, label: pass ? pass.button : words.buttons.draw };
}

function markedEnd(view: SeatView, marks: readonly Mark[], end: EndScene): EndScene {
  const here = marks.filter(({ move }) => {
    const target = endOf(view, move);
    return target?.at === end.at && target.number === end.number && target.train === end.train;
  });
  return here.length > 0 ? { ...end, verdicts: here.map(({ isGood }) => isGood) } : end;
}

/** The picture of a hand, with each marked move shown on its tile, on its end and in a key below. */
export function markedPicture(
  words: Words,
  view: SeatView,
  roster: Roster,
  { caption, marks = [], lit }: Marking,
): Picture {
  const marked = marks.flatMap(({ move }) => (isPlay(move) ? move.tile : []));
  const { scene, alt } = handPicture(words, view, roster, {
    tiles: tilePages(view)
      .flat(2)
      .map(({ tile }) => tile),
    lit: marks.length > 0 ? new Set(marked) : lit,
  });
  const ends = scene.table.ends.map((end) => markedEnd(view, marks, end));
  return {
    kind: 'hand',
    scene: {
      ...scene,
      table: { ...scene.table, ends },
      prompt: caption,
      marks: marks.map((mark) => markScene(words, view, mark)),
    },
    alt: sentences(
      caption && `${caption}.`,
      ...marks.map(({ move, isGood }) => `${isGood ? '✓' : '✗'} ${moveText(words, view, move)}.`),
      alt,
    ),
  };
}
