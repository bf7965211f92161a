import { existsSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Finding } from '../platform/store/index.ts';

interface HostingService {
  /** An environment variable that is always set there. */
  readonly variable: string;
  readonly name: string;
  readonly fix: string;
}

const USE_REDIS = 'Set REDIS_URL to a Redis that keeps its data';
const USE_VOLUME = `${USE_REDIS}, or attach a volume and put DATA_DIR on it`;

/** Hosts that discard a container's files when they replace it. */
const HOSTING_SERVICES: readonly HostingService[] = [
  { variable: 'DYNO', name: 'Heroku', fix: USE_REDIS },
  { variable: 'K_SERVICE', name: 'Cloud Run', fix: USE_REDIS },
  { variable: 'RENDER', name: 'Render', fix: USE_VOLUME },
  { variable: 'RAILWAY_PROJECT_ID', name: 'Railway', fix: USE_VOLUME },
  { variable: 'FLY_APP_NAME', name: 'Fly.io', fix: USE_VOLUME },
  { variable: 'KOYEB_APP_NAME', name: 'Koyeb', fix: USE_VOLUME },
  { variable: 'DOMINO_IMAGE', name: 'Docker', fix: `${USE_VOLUME} (-v dominoes:/data)` },
];

const TMPFS = 0x0102_1994;

const nearestExisting = (path: string): string =>
  existsSync(path) ? path : nearestExisting(dirname(path));

/** A volume is a file system apart from the container's own and the application's. */
function isOnVolume(folder: string): boolean {
  const path = nearestExisting(folder);
  const isApart = (other: string): boolean => statSync(other).dev !== statSync(path).dev;
  return isApart('/') && isApart(import.meta.dirname) && statfsSync(path).type !== TMPFS;
}

/** The problem with keeping the embedded store in this folder, if the host will discard it. */
export function checkLastingDisk(dataDir: string, env = process.env): Finding | undefined {
  const service = HOSTING_SERVICES.find(({ variable }) => env[variable]);
  if (!service || (service.fix !== USE_REDIS && isOnVolume(dataDir))) return undefined;
  return {
    level: 'problem',
    text: `Every game and record will be lost when ${service.name} replaces this container, because ${dataDir} is not on a lasting disk.`,
    fix: `${service.fix}.`,
    discardsData: true,
  };
}
