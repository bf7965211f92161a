import { expect, test } from 'vitest';
import { playedRules } from '../../../src/engine/applicable.ts';
import { houseList } from '../../../src/table/screens/house-editor.ts';
import { fullRules, guideText } from '../../../src/table/screens/rules.ts';
import { en } from '../../../src/words/en/index.ts';
import { LANGUAGES } from '../../../src/words/languages.ts';
import { rulesOf } from '../../support/games.ts';

const house = {
  redeal: 4,
  minutes: 30,
  rounds: 10,
  chuchazo: 50,
  capicua: 30,
  passBonus: 30,
  openingPass: 30,
  openingCancel: true,
  bonusWins: false,
  nextLead: 'pair-chooses',
  hand: 5,
  draws: 3,
  freeDraw: true,
  reserve: 2,
  blockTie: 'fewest-tiles',
  sixLove: true,
  laELo: 'any',
} as const;

test.each(LANGUAGES)('in $language a game with many house rules fits one message', (words) => {
  const setup = { preset: 'brazilian', house } as const;
  const game = { preset: 'brazilian', rules: playedRules(setup, 4) } as const;
  const text = fullRules(words, game, 4);
  const table = { id: 'table', setup, seats: [{}, {}, {}, {}], hostId: 'host' } as never;
  for (const content of [
    text,
    guideText(words, game, 4),
    houseList(words, table, 'guest').content,
  ]) {
    expect(content.length).toBeLessThanOrEqual(2000);
    expect(content).toContain('30');
  }
  expect(text).toContain(words.rules.houseNote);
});

test('rules that are read away from a table say what its size changes', () => {
  const text = fullRules(en, { preset: 'cut-throat', rules: rulesOf('cut-throat') });
  expect(text).toMatch(/\nWith 3 players: The double blank is taken out\.$/);
  expect(fullRules(en, { preset: 'muggins', rules: rulesOf('muggins') })).toMatch(
    /With 3 or 4 players: The first to reach 150/,
  );
  expect(fullRules(en, { preset: 'draw', rules: rulesOf('draw') })).not.toContain('players:');
});
