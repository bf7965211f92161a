import type { Painter } from '../../src/render/painter.ts';

const asJson = async (scene: unknown) => Buffer.from(JSON.stringify(scene));

/** Its "pictures" are the scenes themselves: quick, and a test can read what they show. */
export const scribe: Painter = {
  table: asJson,
  hand: asJson,
  showdown: asJson,
  victory: asJson,
  animation: asJson,
  guide: asJson,
  card: ({ scene }) => asJson(scene),
};

/** An end that waits for its double is labelled with that tile, whoever holds it. */
export const withoutAwaitedDoubles = (scene: string) => scene.replace(/"label":"(\d+)\|\1"/g, '');
