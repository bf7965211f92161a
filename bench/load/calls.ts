import { MINUTE_MS } from '../../src/base/clock.ts';
import { report } from '../report.ts';
import { CHATTY, Crowd, PACES, SINGLE_ROUNDS, TO_100_BY_HAND, TO_100_BY_TABLE } from './crowd.ts';
import { simulatedDiscord, startBot } from './simulated.ts';

const HABITS = {
  'The default game, with rematches': SINGLE_ROUNDS,
  'The same, with a line of chat after every move': CHATTY,
  'Matches to 100, with Next round pressed on the hand': TO_100_BY_HAND,
  'Matches to 100, with Next round pressed on the table': TO_100_BY_TABLE,
};

/** Counts the calls to Discord for a move, with turns of 30 to 60 s. */
export async function calls(tables: number, minutes: number): Promise<void> {
  for (const [name, habit] of Object.entries(HABITS)) {
    const discord = simulatedDiscord();
    const load = { tables, habits: [habit], ...PACES.normal, arrivalMs: MINUTE_MS / 2 };
    const crowd = new Crowd({ ...load, ...discord });
    startBot(discord);
    crowd.start();
    await discord.clock.run(minutes * MINUTE_MS);

    const { tally } = crowd;
    const { moves } = tally;
    if (moves === 0) throw new Error('The crowd made no move');
    console.log(`\n${name}: ${moves} moves`);
    report('Calls for a move, with those of lobbies, deals and reminders', tally.calls / moves);
    report('Messages that notified a player, for a move', tally.mentions / moves, { least: 0.8 });
    report('Calls under the global limit, for a move', tally.global / moves, { most: 0.1 });
  }
}
