import type { BoardScene } from '../scene.ts';
import { spreadLine } from './line.ts';
import type { Spread } from './piece.ts';
import { spreadTree } from './tree.ts';

export const spreadOf = (scene: BoardScene): Spread =>
  scene.branching === 'none' ? spreadLine(scene.board, scene.set) : spreadTree(scene.board, scene);
