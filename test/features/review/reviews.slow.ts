import { expect, test } from 'vitest';
import { fewestSeats } from '../../../src/engine/deal/hand-size.ts';
import { PRESET_NAMES, PRESETS } from '../../../src/engine/presets/index.ts';
import { openClub } from '../../support/club.ts';

test.each(PRESET_NAMES)(
  'a round of %s against real computers has a review and a replay',
  async (preset) => {
    const club = await openClub({ bot: { thinker: undefined } });
    const { ana } = club;
    const computers = fewestSeats(PRESETS[preset].rules) - 1;
    await club.deal(`rules:${preset} computers:${computers} rounds:1`, [ana]);
    const result = await club.playOut([ana]);
    const review = club.standIn.current(await club.press(ana, result, 'Review'))!;
    if (review.buttons.length > 0) await club.press(ana, review, 'More');
    expect(club.standIn.current(review)!.content).toMatch(/Judged \d+ of your|nothing to review/);
    const replay = await club.press(ana, result, 'Replay');
    await club.press(ana, replay, '»');
    expect(club.standIn.current(replay)!.content).toMatch(/move (\d+) of \1\b/);
  },
);
