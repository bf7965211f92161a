import { nextSlice } from '../base/slices.ts';
import { prepareSpread } from './layout/spread.ts';
import { type Frame, gifOf } from './paint/gif.ts';
import { showdownPicture } from './paint/showdown.ts';
import type { ShowdownScene } from './scene.ts';

/** Positions with every hand face up, and how long each is shown. */
export interface AnimationScene {
  readonly frames: readonly { readonly scene: ShowdownScene; readonly ms: number }[];
}

export async function animate(animation: AnimationScene): Promise<Buffer> {
  const frames: Frame[] = [];
  for (const { scene, ms } of animation.frames) {
    await nextSlice();
    await prepareSpread(scene);
    frames.push({ picture: showdownPicture(scene), ms });
  }
  return gifOf(frames);
}
