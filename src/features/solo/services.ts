import type { Thinker } from '../../computer/thinker.ts';
import type { Request } from '../../platform/discord/request.ts';
import type { PlayServices, TableServices } from '../../table/services.ts';
import type { LadderStore } from './store.ts';

export interface SoloServices extends PlayServices, Pick<TableServices, 'settings'> {
  readonly ladders: LadderStore;
  readonly thinker: Thinker;
}

export type SoloContext = Request & SoloServices;
