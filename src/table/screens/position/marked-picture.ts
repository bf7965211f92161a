import type { Move, SeatView, ShownEnd, Tile } from '../../../engine/index.ts';
import { isPlay, sameMove, waysToPlay } from '../../../engine/index.ts';
import type { Picture } from '../../../platform/delivery/index.ts';
import { sentences } from '../../../platform/discord/text.ts';
import { isCard, leastTableHeight } from '../../../render/index.ts';
import type { EndScene } from '../../../render/scene.ts';
import type { Words } from '../../../words/en/index.ts';
import { moveText } from '../../../words/move-text.ts';
import { tileText } from '../../../words/story.ts';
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
  /** Tiles to show in place of the reader's own. The caption must say whose they are. */
  readonly rack?: readonly Tile[];
  /** The board has few tiles, and the text needs all the room. */
  readonly isSmall?: boolean;
}

/** In the picture's pixels: what leaves a phone room for an explanation. */
const TALLEST = { table: 348, showdown: 484 };

/** A showdown for a message whose text says what the headline would. */
export const belowText = (picture: Picture): Picture =>
  !isCard(picture) && picture.kind === 'showdown'
    ? {
        ...picture,
        scene: {
          ...picture.scene,
          headline: '',
          caption: '',
          height: TALLEST.showdown,
          keepsBoard: true,
        },
      }
    : picture;

const endOf = (view: SeatView, move: Move): ShownEnd | null | undefined =>
  isPlay(move) ? waysToPlay(view, move.tile).find((way) => sameMove(way.move, move))?.end : null;

function markedEnd(view: SeatView, marks: readonly Mark[], end: EndScene): EndScene {
  const here = marks.filter(({ move }) => {
    const target = endOf(view, move);
    return target?.at === end.at && target.number === end.number && target.train === end.train;
  });
  return here.length > 0 ? { ...end, verdicts: here.map(({ isGood }) => isGood) } : end;
}

/** The picture of a hand, with each marked move shown on its tile and on its end. */
export function markedPicture(
  words: Words,
  view: SeatView,
  roster: Roster,
  { caption, marks = [], lit, rack, isSmall }: Marking,
): Picture {
  const marked = marks.flatMap(({ move, isGood }) =>
    isPlay(move) ? { tile: move.tile, isGood } : [],
  );
  const { scene, alt } = handPicture(words, view, roster, {
    tiles:
      rack ??
      tilePages(view)
        .flat(2)
        .map(({ tile }) => tile),
    lit: marks.length > 0 ? new Set(marked.map(({ tile }) => tile)) : lit,
  });
  const ends = scene.table.ends.map((end) => markedEnd(view, marks, end));
  return {
    kind: 'hand',
    scene: {
      ...scene,
      table: { ...scene.table, ends },
      tallest: Math.max(leastTableHeight(scene.table), isSmall ? 0 : TALLEST.table),
      prompt: caption,
      ...(rack && { shrinksRack: true }),
      marks: marked,
    },
    alt: sentences(
      caption && `${caption}${rack ? `: ${rack.map(tileText).join(', ')}` : ''}.`,
      ...marks.map(({ move, isGood }) => `${isGood ? '✓' : '✗'} ${moveText(words, view, move)}.`),
      alt,
    ),
  };
}
