import { expect, test } from 'vitest';
import { candidatesOf } from '../../../src/computer/candidates.ts';
import { REASON_KINDS } from '../../../src/computer/index.ts';
import { isPlay, type Move, type PresetName } from '../../../src/engine/index.ts';
import { clueFor } from '../../../src/features/review/screens/retry.ts';
import { tellReason } from '../../../src/words/advice.ts';
import { en } from '../../../src/words/en/index.ts';
import { tileText } from '../../../src/words/story.ts';
import { viewOf } from '../../computer/positions.ts';
import { tellsApart } from '../../computer/review/claims.ts';
import { randomRound, rulesOf } from '../../support/games.ts';

const FIGURES = [...Array(60).keys()];
const REASONS = REASON_KINDS.flatMap((kind) => FIGURES.map((figure) => ({ kind, figure })));

test.each<PresetName>(['partnership', 'all-fives', 'matador', 'french'])(
  'in %s a clue is true of the better move, and false of whichever was tried',
  (preset) => {
    const rules = rulesOf(preset);
    const clues = new Set<string | false>();
    for (const round of [1, 2].flatMap((seed) => randomRound(rules, 4, seed).slice(1, -1))) {
      const view = viewOf(rules, round);
      const [better, ...others] = candidatesOf(view).filter(isPlay);
      for (const tried of others) {
        const clue = clueFor(en, { view, better: better as Move }, tried);
        const meant = REASONS.filter((reason) => tellReason(en, reason) === clue);
        const { sameTile, otherTile } = en.coach.review;
        if (meant.length > 0)
          expect(meant.some((one) => tellsApart(rules, round, one, better!, tried))).toBe(true);
        else
          expect(clue).toBe(
            tried.tile === better!.tile ? sameTile : otherTile(tileText(tried.tile)),
          );
        clues.add(clue);
      }
    }
    expect(clues.size).toBeGreaterThan(3);
  },
);
