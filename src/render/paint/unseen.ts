import { at } from '../../base/list.ts';
import { MARGIN, WIDTH } from '../layout/frame.ts';
import type { UnseenScene } from '../scene.ts';
import type { Picture } from './picture.ts';
import { panel } from './shapes.ts';
import { fits, write } from './text.ts';
import { COLOUR, NUMBER_COLOURS } from './theme.ts';

const ROW_HEIGHT = 36;
const MOST_ACROSS = 10;
const LABEL = { size: 23, colour: COLOUR.muted, width: 106 };
const CHIP = { width: 26, height: 30 };

/** A strip between a hand's table and its tiles: each number, and how many unseen tiles bear it. */
export function unseenPicture({ label, counts }: UnseenScene): Picture {
  const rows = Math.ceil(counts.length / MOST_ACROSS);
  const across = Math.ceil(counts.length / rows);
  const left = MARGIN + 16 + LABEL.width;
  const pitch = Math.floor((WIDTH - left) / across);
  const height = rows * ROW_HEIGHT;
  return {
    height: height + MARGIN,
    paint(ctx) {
      write(ctx, label, { x: MARGIN + 12, y: height / 2 }, LABEL);
      for (const [number, count] of counts.entries()) {
        const x = left + (number % across) * pitch;
        const y = (Math.floor(number / across) + 0.5) * ROW_HEIGHT;
        const isGone = count === 0;
        panel(ctx, { ...CHIP, x, y: y - CHIP.height / 2 }, 6, isGone ? COLOUR.rule : COLOUR.ivory);
        const colour = isGone ? COLOUR.muted : at(NUMBER_COLOURS, number);
        const numeral = {
          size: number > 9 ? 21 : 24,
          colour,
          width: CHIP.width,
          align: 'centre',
        } as const;
        write(ctx, `${number}`, { x: x + CHIP.width / 2, y }, numeral);
        // A narrow place has no room for the sign beside two digits.
        const style = {
          size: 26,
          colour: isGone ? COLOUR.muted : COLOUR.text,
          width: pitch - CHIP.width - 5,
        };
        const text = fits(`×${count}`, style) ? `×${count}` : `${count}`;
        write(ctx, text, { x: x + CHIP.width + 1, y }, style);
      }
    },
  };
}
