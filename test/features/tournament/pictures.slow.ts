import { expect, onTestFinished, test } from 'vitest';
import { PRESET_NAMES } from '../../../src/engine/presets/index.ts';
import { hallMessage } from '../../../src/features/seasons/screens/hall.ts';
import { tournamentsSection } from '../../../src/features/tournament/hall.ts';
import { planFor } from '../../../src/features/tournament/model/plan.ts';
import { summaryOf } from '../../../src/features/tournament/model/summary.ts';
import type { Tournament } from '../../../src/features/tournament/model/tournament.ts';
import { hallEntry } from '../../../src/features/tournament/screens/hall.ts';
import { tournamentScreens } from '../../../src/features/tournament/screens/screens.ts';
import { standingsMessage } from '../../../src/features/tournament/screens/standings.ts';
import { textCuts } from '../../../src/render/paint/text.ts';
import { createPainter } from '../../../src/render/painter.ts';
import { DEFAULT_SETTINGS } from '../../../src/table/model/settings.ts';
import type { Words } from '../../../src/words/en/index.ts';
import { LANGUAGES } from '../../../src/words/languages.ts';
import { Evening, scored } from './evening.ts';

/** A tournament with the largest figures, after its last Swiss sitting and each one that follows. */
function moments(people: number, choices: ConstructorParameters<typeof Evening>[1]) {
  const evening = new Evening(people, { target: 1000, sittings: 9, ...choices });
  const seen: Tournament[] = [];
  evening.now = Date.UTC(2030, 8, 28);
  while (!evening.tournament.ended) {
    evening.begin();
    evening.decide(() => scored(1000, 0));
    if (evening.tournament.sittings.length >= 9) seen.push(evening.tournament);
  }
  return seen;
}

function picturesOf(words: Words, played: Tournament) {
  const [preset] = PRESET_NAMES.filter((rules) => planFor({ rules }, DEFAULT_SETTINGS).ok).sort(
    (a, b) => words.presets[b].name.length - words.presets[a].name.length,
  );
  const plan = { ...played.plan, setup: { ...played.plan.setup, preset: preset! } };
  const tournament = { ...played, plan, locale: words.locales[0]! };
  const screens = tournamentScreens(tournament);
  const past = { rows: [hallEntry(words, summaryOf(tournament))], page: 50, pages: 50, total: 500 };
  return [
    ...screens.publicSlots.map((slot) => screens.screen(slot, { lacks: [] })!.message),
    standingsMessage(words, tournament, 'P0', 99),
    ...(tournament.ended
      ? [hallMessage(words, tournamentsSection({} as never, words, '1'), [], past)]
      : []),
  ].flatMap(({ pictures = [] }) => pictures);
}

test('every label of a tournament’s pictures fits, in every language', async () => {
  const cuts = new Set<string>();
  const note = ({ text, fitted }) => cuts.add(`${text} → ${fitted}`);
  textCuts.subscribe(note);
  onTestFinished(() => void textCuts.unsubscribe(note));
  const painter = await createPainter();
  const all = [
    ...moments(64, { format: 'pairs', knockout: 4 }),
    ...moments(1, { format: 'pairs' }),
    ...moments(16, {}),
  ];
  const pictures = LANGUAGES.flatMap((words) => all.flatMap((one) => picturesOf(words, one)));
  for (const card of pictures) await painter.card(card);
  expect(new Set(pictures.map(({ kind }) => kind))).toEqual(
    new Set(['standings', 'bracket', 'champion', 'leaderboard']),
  );
  expect([...cuts]).toEqual([]);
});
