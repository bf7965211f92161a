import { sum } from '../../base/list.ts';
import type { Message, Picture, Row } from '../../platform/delivery/index.ts';
import {
  heightBelowTable,
  isCard,
  leastShowdownHeight,
  leastTableHeight,
  TABLE_HEIGHT,
  WIDTH,
} from '../../render/index.ts';
import type { HandScene } from '../../render/scene.ts';
import { COMMAND_LINE, editedHeight } from './room.ts';

// A phone cuts a tall message off at the top, where its text is. So the felt gets only the height
// that the text and buttons leave. These are estimates for a screen of 360×640, held by the tour.

/** In the phone's pixels: what a message's header and footer leave, and a button's size. */
const PHONE = { width: 284, height: 418 };
const BUTTON = { height: 40, least: 58, padding: 30, letter: 7.6, gap: 6 };
/** A larger hand cannot fit, and only its last line of text must show. */
const MOST_TILES = 10;
/** In characters. It matters only to such a hand. */
const LONGEST_TEXT = 600;

function rowHeight({ components }: Row): number {
  let [lines, used] = [1, 0];
  for (const one of components) {
    const letters = 'label' in one ? (one.label?.length ?? 0) : 0;
    const width = Math.max(BUTTON.least, BUTTON.padding + BUTTON.letter * letters);
    if (used > 0 && used + width > PHONE.width + BUTTON.gap) [lines, used] = [lines + 1, 0];
    used += width;
  }
  return lines * BUTTON.height;
}

/** The height left for a picture, in its own pixels. Less than none if the text is too long. */
function roomIn({ content, rows = [] }: Message, height: number, isLastLineOnly = false): number {
  const text = isLastLineOnly ? content.slice(content.lastIndexOf('\n') + 1) : content;
  const left = height - editedHeight(text) - sum(rows.map(rowHeight));
  return Math.floor((left * WIDTH) / PHONE.width);
}

/** A table's height goes in such steps, so that most changes of the text leave the picture as it is. */
const STEP = 48;

const limitOf = (room: number, least: number): number | undefined =>
  room >= TABLE_HEIGHT ? undefined : least + Math.max(0, Math.floor((room - least) / STEP)) * STEP;

/** The message with its table shrunk to fit, and the height to spare if that is as small as can be. */
function shrunk(
  message: Message,
  height: number,
  rack: Pick<HandScene, 'shrinksRack' | 'hidesRack'> = {},
): { message: Message; spare: number } {
  const [picture] = message.pictures ?? [];
  if (!picture) return { message, spare: roomIn(message, height) };
  if (isCard(picture)) return { message, spare: STEP };
  if (picture.kind === 'showdown') {
    const { hands, celebration } = picture.scene;
    const least = leastShowdownHeight(hands.length, celebration !== undefined);
    return { message, spare: roomIn(message, height) - least };
  }
  if (picture.kind !== 'table' && picture.kind !== 'hand') return { message, spare: STEP };
  const showing = (fitted: Picture): Message => ({ ...message, pictures: [fitted] });
  if (picture.kind === 'table') {
    const [room, least] = [roomIn(message, height), leastTableHeight(picture.scene)];
    const scene = { ...picture.scene, tallest: limitOf(room, least) };
    return { message: showing({ ...picture, scene }), spare: room - least };
  }
  const scene = { ...picture.scene, ...rack };
  const room = roomIn(message, height, scene.tiles.length > MOST_TILES) - heightBelowTable(scene);
  const least = leastTableHeight(scene.table);
  const fitted = { ...scene, tallest: limitOf(room, least) };
  return { message: showing({ ...picture, scene: fitted }), spare: room - least };
}

/** The height left for the picture of a message that answers a command, in the picture's pixels. */
export const pictureRoom = (message: Message): number =>
  roomIn(message, PHONE.height - COMMAND_LINE);

/** How a table or hand saves room. */
export interface Form {
  readonly isBrief?: boolean;
  readonly cutsNames?: boolean;
  /** A hand says in words what its picture would show. */
  readonly isInWords?: boolean;
  /** A hand leaves out its count of unseen tiles. */
  readonly omitsUnseen?: boolean;
}

const BRIEFEST: Form = { isBrief: true, cutsNames: true };

/**
 * The fullest form of a table or hand that fits: with all of its text, with brief text, with names
 * cut short, with smaller tiles, without the tiles that its buttons repeat, without the count of
 * unseen tiles, and at last without a picture.
 */
export function fitToPhone(messageOf: (form: Form) => Message, answersCommand = false): Message {
  const height = PHONE.height - (answersCommand ? COMMAND_LINE : 0);
  const whole = messageOf({});
  const full = shrunk(whole, height);
  // Text in full is not worth the smallest picture.
  const wanted = whole.pictures?.length ? STEP : 0;
  if (full.spare >= wanted && whole.content.length <= LONGEST_TEXT) return full.message;
  const brief = shrunk(messageOf({ isBrief: true }), height);
  // Whole names make the estimate less sure, so they need a line to spare.
  if (brief.spare >= STEP) return brief.message;
  const message = messageOf(BRIEFEST);
  const briefest = shrunk(message, height);
  if (briefest.spare >= 0) return briefest.message;
  const uncounted = messageOf({ ...BRIEFEST, omitsUnseen: true });
  const pictured = [
    shrunk(message, height, { shrinksRack: true }),
    shrunk(message, height, { hidesRack: true }),
    shrunk(uncounted, height, { hidesRack: true }),
  ].find(({ spare }) => spare >= 0);
  if (pictured) return pictured.message;
  const inWords = [false, true].map((omitsUnseen) =>
    messageOf({ ...BRIEFEST, isInWords: true, omitsUnseen }),
  );
  // The public table has no form in words.
  if (inWords[0]?.pictures?.length) return briefest.message;
  return inWords.find((one) => roomIn(one, height) >= 0) ?? { ...uncounted, pictures: [] };
}
