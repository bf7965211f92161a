import { lines, small } from '../../platform/discord/text.ts';
import { WIDTH } from '../../render/index.ts';

// Shares a 360×640 phone's screen between a message's text and its picture. Heights are in the
// phone's pixels, and those of text are estimates, which the browser tour checks.

/** What is left beside the author's line and two rows of buttons. */
export const ROOM = { public: 338, private: 332 };
export const BUTTON_ROW = 38;
/** The line that names the command which a private message answers. */
export const COMMAND_LINE = 22;

const PICTURE_SCALE = 284 / WIDTH;

const STYLES = [
  { mark: '## ', height: 32, letters: 24 },
  { mark: '-# **', height: 18, letters: 39 },
  { mark: '-# ', height: 18, letters: 44 },
  { mark: '**', height: 22, letters: 31 },
];
const PLAIN = { mark: '', height: 22, letters: 35 };
/** How many letters these are as wide as. A time may read "dentro de 2 minutos". */
const LETTERS = { time: 17, mention: 14, emoji: 3, sign: 2 };

function lineHeight(line: string): number {
  const { mark, height, letters } = STYLES.find((one) => line.startsWith(one.mark)) ?? PLAIN;
  const shown = line
    .slice(mark.length)
    .replace(/<t:[^>]+>/g, 'x'.repeat(LETTERS.time))
    .replace(/<[#@][^>]+>/g, 'x'.repeat(LETTERS.mention))
    .replace(/🔒|🤖/g, 'x'.repeat(LETTERS.emoji))
    .replace(/[→…]/g, 'x'.repeat(LETTERS.sign))
    .replace(/\*\*|\\/g, '');
  let [rows, used] = [1, -1];
  for (const { length } of shown.split(' ')) {
    const wraps = used + 1 + length > letters;
    rows += Number(wraps);
    used = wraps ? length : used + 1 + length;
  }
  return rows * height;
}

export const textHeight = (text: string): number =>
  text.split('\n').reduce((total, line) => total + (line ? lineHeight(line) : 0), 0);

const EDITED = '(edited)';

/** With the mark of an edit, which follows the text, on a line of its own after small print. */
export function editedHeight(text: string): number {
  const isAfterSmallPrint = text.split('\n').at(-1)?.startsWith('-# ');
  return textHeight(`${text}${isAfterSmallPrint ? '\n' : ' '}${EDITED}`);
}

/** A line that may be set in small print, and then be left out: the least needed first. */
export interface Detail {
  readonly text: string | false | null;
  /** Unset: it is never left out. */
  readonly need?: number;
}

const inSmallPrint = (text: string): string => small(text.replace(/^(-#|-) /, ''));

/**
 * As much of a text as fits above a picture that is at least `least` of its own pixels tall, and
 * the height that the picture may then take.
 */
export function shareRoom(
  room: number,
  least: number,
  parts: readonly (string | false | Detail)[],
): { content: string; pictureHeight: number } {
  const told = (style: (text: string) => string, leastNeed: number): string =>
    lines(
      ...parts.map((part) => {
        if (typeof part !== 'object') return part;
        return (part.need ?? Infinity) >= leastNeed && part.text && style(part.text);
      }),
    );
  const needs = parts.flatMap((part) => (typeof part === 'object' ? (part.need ?? []) : []));
  const shorter = needs.sort((a, b) => a - b).map((need) => told(inSmallPrint, need));
  const left = (text: string): number => Math.floor((room - editedHeight(text)) / PICTURE_SCALE);
  const content =
    [told(String, 0), ...shorter].find((text) => left(text) >= least) ??
    told(inSmallPrint, Infinity);
  return { content, pictureHeight: left(content) };
}
