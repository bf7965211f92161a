// Plays in the playground, in a browser, and writes the docs' pictures of it.
import { match } from './screenshots/match.ts';
import { overview } from './screenshots/overview.ts';
import { record } from './screenshots/phone.ts';

await record(overview, 'docs/images/overview.png');
await record(match, 'docs/images/playground.png');
