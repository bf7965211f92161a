// The longest time for which the costliest names block the main thread, in every kind of picture.
// Nothing is warmed up, so the first picture also loads code and a CJK font.

import { MAX_PEOPLE } from '../src/features/tournament/model/plan.ts';
import { distinctNames } from '../src/platform/discord/names.ts';
import { createPainter, paintWith } from '../src/render/painter.ts';
import { COSTLY_NAMES, namedPictures } from '../test/render/scenes.ts';
import { longestStallMs } from './longest-stall.ts';
import { sized } from './smoke.ts';

const painter = await createPainter();
const worst = new Map<string, number>();
async function note(what: string, work: () => Promise<unknown>): Promise<void> {
  worst.set(what, Math.max(worst.get(what) ?? 0, await longestStallMs(work)));
}

for (const name of sized(COSTLY_NAMES, COSTLY_NAMES.slice(0, 1))) {
  const nameAt = (index: number): string => `${index + 10}${name.slice(2)}`;
  for (const picture of namedPictures(nameAt))
    await note(picture.kind, () => paintWith(painter, picture));
  const people = Array.from({ length: MAX_PEOPLE }, (_, index) => ({
    id: `${index}`,
    name: `${name.slice(2)}${index % 100}`,
    username: `user${index}`,
  }));
  await note('telling a tournament’s names apart', async () => distinctNames(people));
}
for (const [what, ms] of worst) console.log(`${what}: ${ms.toFixed(0)} ms`);
