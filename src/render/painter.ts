import type {
  HandScene,
  LeaderboardScene,
  ShowdownScene,
  StatsScene,
  TableScene,
} from './scene.ts';

/** Turns scenes into PNG files. Calls may overlap. `createPainter()` makes one; a process needs one. */
export interface Painter {
  table(scene: TableScene): Promise<Buffer>;
  hand(scene: HandScene): Promise<Buffer>;
  showdown(scene: ShowdownScene): Promise<Buffer>;
  leaderboard(scene: LeaderboardScene): Promise<Buffer>;
  stats(scene: StatsScene): Promise<Buffer>;
}
