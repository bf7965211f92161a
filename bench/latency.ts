// How long players wait for the built bot at Discord's speed. docs/develop/figures.md has the method.
// Usage: npm run bench:latency -- [moves] [slow-uploads] [text-only] [responses] [hammering]
// [computers] [flood] [overload] [tournament]
import { parseArgs } from 'node:util';
import { computers } from './latency/computers.ts';
import { hammering } from './latency/hammering.ts';
import { moves, slowUploads, textOnly } from './latency/moves.ts';
import { flood, overload } from './latency/overload.ts';
import { responses } from './latency/responses.ts';
import { tournament } from './latency/tournament.ts';
import { runParts } from './parts.ts';
import { RIG_OPTIONS } from './rig.ts';
import { sized } from './smoke.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { ...RIG_OPTIONS, taps: { type: 'string', default: sized('200', '1') } },
});

await runParts(
  {
    moves: () => moves(values, Number(values.taps)),
    'slow-uploads': () => slowUploads(values, Number(values.taps)),
    'text-only': () => textOnly(values, Number(values.taps)),
    responses: () => responses(values),
    hammering: () => hammering(values),
    computers: () => computers(values),
    flood: () => flood(values),
    overload: () => overload(values),
    tournament: () => tournament(values),
  },
  positionals,
);
