import type { Picture } from './paint/picture.ts';

/** A picture that knows how to draw itself, so that the painter need not know its owner. */
export interface Card<Scene = unknown> {
  /** It names the file, and labels the metrics. */
  readonly kind: string;
  /** All that the drawing depends on, as plain data: an unchanged scene is not sent again. */
  readonly scene: Scene;
  draw(): Picture;
}

/** Declares one kind of card. */
export const cardOf =
  <Scene>(kind: string, draw: (scene: Scene) => Picture) =>
  (scene: Scene): Card<Scene> => ({ kind, scene, draw: () => draw(scene) });
