import { LRUCache } from 'lru-cache';
import { ladderPicture } from '../features/solo/pictures/ladder.ts';
import { bracketPicture } from '../features/tournament/pictures/bracket.ts';
import { championPicture } from '../features/tournament/pictures/champion.ts';
import type {
  BracketScene,
  ChampionScene,
  StandingsScene,
} from '../features/tournament/pictures/scenes.ts';
import { standingsPicture } from '../features/tournament/pictures/standings.ts';
import { leaderboardPicture } from '../records/pictures/leaderboard.ts';
import { statsPicture } from '../records/pictures/stats.ts';
import { type AnimationScene, animate } from './animation.ts';
import { prepareSpread } from './layout/spread.ts';
import { CanvasPool } from './paint/canvas-pool.ts';
import { loadFonts } from './paint/fonts.ts';
import { guidePicture } from './paint/guide.ts';
import { type RackScene, rackPicture } from './paint/hand.ts';
import type { Picture } from './paint/picture.ts';
import { pngOf, type Strip } from './paint/png.ts';
import { showdownPicture } from './paint/showdown.ts';
import { tablePicture } from './paint/table.ts';
import { victoryPicture } from './paint/victory.ts';
import type {
  BoardScene,
  GuideScene,
  HandScene,
  LadderScene,
  LeaderboardScene,
  ShowdownScene,
  StatsScene,
  TableScene,
  VictoryScene,
} from './scene.ts';

/** Turns scenes into PNG files. Calls may overlap. A process needs only one. */
export interface Painter {
  table(scene: TableScene): Promise<Buffer>;
  hand(scene: HandScene): Promise<Buffer>;
  showdown(scene: ShowdownScene): Promise<Buffer>;
  victory(scene: VictoryScene): Promise<Buffer>;
  /** A GIF. It takes seconds, in slices between which other pictures are painted. */
  animation(scene: AnimationScene): Promise<Buffer>;
  guide(scene: GuideScene): Promise<Buffer>;
  ladder(scene: LadderScene): Promise<Buffer>;
  standings(scene: StandingsScene): Promise<Buffer>;
  bracket(scene: BracketScene): Promise<Buffer>;
  champion(scene: ChampionScene): Promise<Buffer>;
  leaderboard(scene: LeaderboardScene): Promise<Buffer>;
  stats(scene: StatsScene): Promise<Buffer>;
}

/** A move's pictures are painted within a second or two of each other. At most about 5 MB. */
const STRIPS_KEPT = 100;

export async function createPainter(): Promise<Painter> {
  await loadFonts();
  const pool = new CanvasPool();
  const strips = new LRUCache<string, Promise<Strip>>({ max: STRIPS_KEPT });

  /** A move shows one table in every picture, and leaves most racks as they were. */
  function cached(scene: object, render: () => Promise<Strip>): Promise<Strip> {
    const key = JSON.stringify(scene);
    const kept = strips.get(key);
    if (kept) return kept;
    const strip = render();
    strips.set(key, strip);
    strip.catch(() => strips.delete(key));
    return strip;
  }

  async function withBoard(board: BoardScene, picture: () => Picture): Promise<Strip> {
    await prepareSpread(board);
    return pool.render(picture());
  }

  const table = (scene: TableScene): Promise<Strip> =>
    cached(scene, () => withBoard(scene, () => tablePicture(scene)));
  const rack = (scene: RackScene): Promise<Strip> =>
    cached(scene, async () => pool.render(rackPicture(scene)));

  return {
    table: async (scene) => pngOf(await table(scene)),
    async hand({ table: above, ...held }) {
      return pngOf(...(await Promise.all([table(above), rack({ set: above.set, ...held })])));
    },
    showdown: async (scene) => pngOf(await withBoard(scene, () => showdownPicture(scene))),
    animation: animate,
    async victory(scene) {
      // The table and every hand show the same card.
      const card = async (): Promise<Strip> => {
        if (scene.table) await prepareSpread(scene.table);
        return pool.render(victoryPicture(scene));
      };
      return pngOf(await cached(scene, card));
    },
    guide: async (scene) => pngOf(await withBoard(scene.table, () => guidePicture(scene))),
    ladder: async (scene) => pngOf(await pool.render(ladderPicture(scene))),
    standings: async (scene) => pngOf(await pool.render(standingsPicture(scene))),
    bracket: async (scene) => pngOf(await pool.render(bracketPicture(scene))),
    champion: async (scene) => pngOf(await pool.render(championPicture(scene))),
    leaderboard: async (scene) => pngOf(await pool.render(leaderboardPicture(scene))),
    stats: async (scene) => pngOf(await pool.render(statsPicture(scene))),
  };
}
