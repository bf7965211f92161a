import { createRequire } from 'node:module';

/** The package refers to itself by name, since the built code lies one folder deeper than the source. */
export const VERSION: string = createRequire(import.meta.url)(
  'discord-dominoes/package.json',
).version;
