import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/words/languages.ts';
import { browserPath } from '../support/browser.ts';
import { labels } from '../support/club.ts';
import { watchKinds } from './kinds.ts';
import { openPhone, type Phone } from './phone.ts';
import type { Scenes } from './scene.ts';
import { overflow, visit } from './visit.ts';

const { TOUR_AREA, TOUR_LANGUAGE, TOUR_SHOTS, TOUR_SOURCE } = process.env;
const isAmong = (name: string, list?: string) => !list || list.split(',').includes(name);

const languages = LANGUAGES.map((words) => ({ words, code: words.locales[0]!.slice(0, 2) })).filter(
  ({ code }) => isAmong(code, TOUR_LANGUAGE),
);
const areas = readdirSync(new URL('scenes', import.meta.url))
  .map((file) => file.replace(/\.ts$/, ''))
  .filter((area) => isAmong(area, TOUR_AREA));
const stops: { area: string; name: string; scene: Scenes[string] }[] = [];
for (const area of areas) {
  // Vite would turn a path written in place into a list of files, which its cache lets go stale.
  const file = `./scenes/${area}.ts`;
  const scenes: Scenes = (await import(file)).default;
  stops.push(...Object.entries(scenes).map(([name, scene]) => ({ area, name, scene })));
}

const kinds = await watchKinds();

describe.skipIf(!browserPath)('at 360×640', () => {
  let phone: Phone;
  beforeAll(async () => {
    phone = await openPhone();
  });
  afterAll(() => phone?.close());

  for (const { area, name, scene } of stops) {
    for (const { words, code } of languages) {
      test(`${area}: ${name} fits in ${code}`, { timeout: 300_000 }, async () => {
        const sights = await visit(scene, words, kinds);
        expect(sights).not.toEqual([]);
        const tooTall: string[] = [];
        for (const [index, sight] of sights.entries()) {
          const layout = await phone.show(sight.view, sight.now);
          const over = overflow(sight, layout);
          const text = JSON.stringify(sight.message.content.slice(0, 70));
          if (over)
            tooTall.push(`#${index} is ${over} px over: ${text} [${labels(sight.message)}]`);
          if (!TOUR_SHOTS) continue;
          const file = [area, name, code, `${index}`.padStart(2, '0'), `${layout.height}px`];
          await phone.shoot(join(TOUR_SHOTS, `${file.join('-').replace(/\W+/g, '-')}.png`), layout);
        }
        if (tooTall.length > 0) expect.fail(tooTall.join('\n'));
      });
    }
  }

  test.skipIf(TOUR_AREA && !TOUR_SOURCE)('the tour has seen every kind of screen', async () => {
    const unseen = (await kinds.unseen()).filter((line) => RegExp(TOUR_SOURCE ?? '').test(line));
    if (unseen.length > 0) expect.fail(`No scene reaches:\n${unseen.join('\n')}`);
  });
});
