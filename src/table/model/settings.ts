import type { Zone } from '../../base/time-zone.ts';
import { DEFAULT_PRESET, type House, type PresetName } from '../../engine/index.ts';
import type { Pace } from './table.ts';

/** A server's choices for its new tables, and its time zone. */
export interface Settings {
  readonly preset: PresetName;
  readonly house: House;
  readonly pace: Pace;
  /** Null: only slow games get a thread. */
  readonly thread: boolean | null;
  /** Where games may start, threads under them included. Empty: anywhere. */
  readonly channels: readonly string[];
  /** Null: the server's own. */
  readonly locale: string | null;
  /** Changed only by `Records.setZone`, which moves what is due. */
  readonly zone: Zone;
}

export const MAX_CHANNELS = 50;

export const DEFAULT_SETTINGS: Settings = {
  preset: DEFAULT_PRESET,
  house: {},
  pace: 'normal',
  thread: null,
  channels: [],
  locale: null,
  zone: null,
};
