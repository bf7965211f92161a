import type { Thinker } from '../../computer/index.ts';
import type { Request } from '../../platform/discord/index.ts';
import type { PlayServices, TableServices } from '../../table/index.ts';
import type { LadderStore } from './store.ts';

export interface SoloServices extends PlayServices, Pick<TableServices, 'settings'> {
  readonly ladders: LadderStore;
  readonly thinker: Thinker;
}

export type SoloContext = Request & SoloServices;
