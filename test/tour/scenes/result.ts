import type { User } from '../../../src/playground/index.ts';
import type { Words } from '../../../src/words/en/index.ts';
import type { Club } from '../../support/club.ts';
import type { Scenes } from '../scene.ts';

/** The club's members, and as many guests with long names as it takes. */
export function company(club: Club, count: number): User[] {
  const { ana, ben, cleo, dev, standIn } = club;
  const guests = Array.from({ length: Math.max(0, count - 4) }, (_, index) =>
    standIn.addUser({ name: `Maximiliane_${index + 10}`, locale: ana.locale }),
  );
  return [ana, ben, cleo, dev, ...guests].slice(0, count);
}

async function playMatch(club: Club, { buttons }: Words, choices: string, players: User[]) {
  await club.type(club.ana, `/domino start ${choices}`);
  for (const guest of players.slice(1)) await club.press(guest, club.table(), buttons.join);
  await club.press(club.ana, club.table(), buttons.deal);
  await club.press(club.ana, await club.playOut(players), buttons.more);
}

async function playRematch(club: Club, { buttons }: Words, players: User[]) {
  const result = club.table();
  for (const player of players) await club.press(player, result, buttons.rematch);
  await club.playOut(players);
}

export default {
  async 'two players and their rematch'(club, words) {
    const players = company(club, 2);
    await playMatch(club, words, 'rules:all-fives hand:2 target:0 rounds:2', players);
    await playRematch(club, words, players);
    const more = await club.press(club.ana, club.table(), words.buttons.more);
    await club.press(club.ana, more, words.buttons.fairDeal);
    await club.press(club.ana, more, words.buttons.download);
  },
  async 'two pairs and their rematch'(club, words) {
    const players = company(club, 4);
    await playMatch(club, words, 'rules:partnership hand:2 target:0 rounds:2', players);
    await playRematch(club, words, players);
  },
  'four players': (club, words) =>
    playMatch(club, words, 'rules:block hand:2 target:0 rounds:2', company(club, 4)),
  'eight players': (club, words) =>
    playMatch(club, words, 'rules:block set:12 hand:2 target:0 rounds:2', company(club, 8)),
  async 'a solo game'(club, { buttons }) {
    const { ana } = club;
    const has = (label: string) => club.hand(ana).buttons.some((one) => one.label === label);
    await club.type(ana, '/domino solo');
    for (const next of [buttons.rematch, buttons.more]) {
      while (!has(buttons.rematch)) await (club.mover([ana]) ? club.move(ana) : club.wait(1500));
      await club.press(ana, club.hand(ana), next);
    }
  },
} satisfies Scenes;
