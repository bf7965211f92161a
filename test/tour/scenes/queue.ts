import { MINUTE_MS } from '../../../src/base/clock.ts';
import type { User } from '../../../src/playground/index.ts';
import type { Words } from '../../../src/words/en/index.ts';
import { type Club, labels } from '../../support/club.ts';
import type { Scenes } from '../scene.ts';
import { company } from './result.ts';

/** A match with a full line, and the next table, to which one of those called comes. */
async function winnerStaysOn(club: Club, { buttons }: Words, rules: string, seats: number) {
  const everyone = company(club, seats + 16);
  const [players, line] = [everyone.slice(0, seats), everyone.slice(seats)];
  const latest = () => club.publicIn().at(-1)!;
  await club.type(club.ana, `/domino start ${rules} hand:2 target:0 rounds:1`);
  for (const guest of players.slice(1)) await club.press(guest, club.table(), buttons.join);
  await club.press(club.ana, club.table(), buttons.deal);
  for (const user of line) await club.press(user, club.table(), buttons.gotNext);
  await club.press(club.ana, club.table(), buttons.gotNext);
  await club.playOut(players);
  await club.wait(5000);
  if (!labels(latest()).includes(buttons.ready)) throw new Error('The next table was not called');
  await club.press(line[0]!, latest(), buttons.ready);
  for (let minutes = 0; minutes < 3; minutes++) await club.wait(MINUTE_MS);
}

export default {
  async 'one in line plays elsewhere, and a moderator closes a full line'(club, { buttons }) {
    const [ana, ben, cleo, ...line] = company(club, 18);
    const lounge = club.standIn.addChannel({ name: 'lounge' });
    await club.type(cleo!, '/domino start computers:1', lounge);
    await club.press(cleo!, club.table(lounge), buttons.deal);
    await club.type(ana!, '/domino start rules:block hand:2 target:0 rounds:1');
    await club.press(ben!, club.table(), buttons.join);
    await club.press(ana!, club.table(), buttons.deal);
    for (const user of [cleo!, ...line]) await club.press(user, club.table(), buttons.gotNext);
    await club.playOut([ana!, ben!]);
    await club.wait(5000);
    await club.type(line[0]!, '/domino hand');
    await club.confirm(club.mo, '/domino end');
  },
  'a full line for singles': (club, words) => winnerStaysOn(club, words, 'rules:block', 2),
  'a full line for pairs': (club, words) => winnerStaysOn(club, words, 'rules:partnership', 4),
  'a full line for eight': (club, words) => winnerStaysOn(club, words, 'rules:block set:12', 8),
  async 'friends pair up, in the lobby and in the line'(club, { buttons }) {
    const { ana, ben, cleo, dev, mo } = club;
    const [eve, finn] = company(club, 6).slice(4) as [User, User];
    const latest = () => club.publicIn().at(-1)!;
    await club.type(ana, '/domino start rules:partnership');
    await club.type(ben, `/domino join partner:${cleo.id}`);
    await club.press(cleo, latest(), buttons.accept);
    await club.press(dev, club.table(), buttons.join);
    await club.press(ana, club.table(), buttons.deal);
    const place = await club.type(eve, '/domino next');
    await club.choose(eve, place, [mo.id]);
    await club.press(mo, latest(), buttons.decline);
    await club.type(eve, `/domino next partner:${finn.id}`);
    await club.press(finn, latest(), buttons.accept);
  },
  async 'people leave the line, and think again'(club, { buttons }) {
    const { ana, ben, cleo } = club;
    await club.type(ana, '/domino start rules:block');
    await club.press(ben, club.table(), buttons.join);
    await club.press(ana, club.table(), buttons.deal);
    const place = await club.type(cleo, '/domino next');
    for (const label of [buttons.refresh, buttons.leaveLine, buttons.gotNext])
      await club.press(cleo, place, label);
    const seat = await club.press(ana, club.table(), buttons.gotNext);
    for (const label of [buttons.lastMatch, buttons.stayOn]) await club.press(ana, seat, label);
    await club.type(cleo, '/domino solo');
    await club.confirm(cleo, '/domino leave');
  },
} satisfies Scenes;
