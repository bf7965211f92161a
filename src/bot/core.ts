import type { Thinker } from '../computer/index.ts';
import { createPlatform, type Dependencies } from '../platform/services.ts';
import { Records } from '../records/index.ts';
import { tableServices } from '../table/index.ts';
import type { TableRef } from '../table/model/index.ts';
import { additionsOf, type Core, type Feature } from './feature.ts';

export interface CoreOptions extends Dependencies {
  readonly features: readonly Feature[];
  readonly thinker: Thinker;
}

/** Wires the core, and starts nothing. */
export function createCore(options: CoreOptions, onChannelGone: (ref: TableRef) => void): Core {
  const platform = createPlatform(options);
  const listeners = options.features.flatMap(({ recordListener }) => recordListener ?? []);
  const records = new Records(platform.database, platform.clock, listeners);
  const table = tableServices(platform, records, additionsOf(options.features), onChannelGone);
  return { ...platform, thinker: options.thinker, table, records };
}
