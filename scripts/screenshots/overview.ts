import { sized } from '../../bench/smoke.ts';
import { at } from '../../src/base/list.ts';
import type { Channel, StandIn } from '../../src/playground/index.ts';
import { MOVE, type Phone, type Story } from './phone.ts';

const TILES_BEFORE_HINT = sized(3, 1);
/** Standings are edited this seldom. */
const STANDINGS_MS = 12_000;

const isWanted = (label = ''): boolean => MOVE.test(label) || /^(Ready|Next round)$/.test(label);

/** Everyone presses the first move on their newest private message, or `Ready` on the table. */
async function pressOnce(standIn: StandIn, channels: readonly Channel[]): Promise<void> {
  for (const channel of channels) {
    for (const user of standIn.users.filter((one) => one.canOpen(channel))) {
      const messages = user.sees(channel);
      const own = messages.findLast(({ ephemeral }) => ephemeral);
      const called = messages.findLast(({ content }) => content.includes(user.id));
      for (const message of [own, called]) {
        const button = message?.buttons.find((one) => !one.disabled && isWanted(one.label));
        if (!message || !button?.custom_id) continue;
        await user.press(message, button.custom_id).answered;
        break;
      }
    }
  }
}

async function solo(phone: Phone): Promise<Buffer> {
  await phone.type('/domino solo rules:partnership rival:servo');
  for (let laid = 0; laid < TILES_BEFORE_HINT; laid++) {
    await phone.moves.first().waitFor();
    await phone.takeTurn();
  }
  await phone.press('Hint');
  await phone.button('Hint').waitFor();
  return phone.shoot();
}

async function daily(phone: Phone): Promise<Buffer> {
  await phone.open('lounge');
  await phone.type('/domino daily');
  await phone.moves.first().waitFor();
  return phone.shoot();
}

async function challenge(phone: Phone, standIn: StandIn): Promise<Buffer> {
  const dms = [...standIn.world.channels.values()].filter(({ recipients }) => recipients);
  await phone.open('Ben');
  await phone.type(`/domino challenge player:@Ben rules:${sized('all-fives', 'block')}`);
  await phone.press('Play as Ben');
  await phone.press('Accept');
  while (!(await phone.button('Rematch').isVisible())) {
    await pressOnce(standIn, dms);
    await phone.pause(100);
  }
  await phone.press('Play as Ana');
  return phone.shoot();
}

async function tournament(phone: Phone, standIn: StandIn): Promise<Buffer> {
  const games = [...standIn.world.channels.values()].filter(({ name }) => name === 'games');
  const channel = at(games, 0);
  await phone.open('games');
  await phone.type(`/domino tournament rules:block target:${sized(30, 1)}`);
  const signUp = at(at(standIn.users, 1).sees(channel), 0);
  for (const user of standIn.users) await user.press(signUp, 'Enter').answered;
  for (const user of standIn.users) user.reload();
  const isBreak = (): boolean =>
    at(standIn.users, 0)
      .sees(channel)
      .some(({ buttons }) => buttons.some(({ label }) => label === 'Begin'));
  for (const _ of sized([1, 2], [1])) {
    await phone.press('Begin');
    await phone.pause(STANDINGS_MS);
    while (!isBreak()) {
      await pressOnce(standIn, standIn.threadsOf(channel));
      await phone.pause(100);
    }
  }
  await phone.pause(STANDINGS_MS);
  return phone.shoot();
}

/** Alone with a hint, the daily puzzle, a match in a DM, and a tournament's standings. */
export const overview: Story = async (phone, standIn) => [
  await solo(phone),
  await daily(phone),
  await challenge(phone, standIn),
  await tournament(phone, standIn),
];
