import { SECOND_MS } from '../../src/base/clock.ts';
import type { Channel, Message, User } from '../../src/playground/index.ts';
import { type ClubOptions, labels, openClub, sceneOf } from './club.ts';

/** Any round's winner reaches this target, so a match is short. */
export const SHORT = 'rules:block target:1';

/** A club in which Mo has opened a tournament and these people have entered it. */
export async function openTournament(choices: string, people: number, options: ClubOptions = {}) {
  const club = await openClub(options);
  const { standIn, channel, mo } = club;
  const more = ['Eli', 'Fay', 'Gus', 'Hal', 'Ida'].map((name) => standIn.addUser({ name }));
  const everyone = [club.ana, club.ben, club.cleo, club.dev, ...more];
  const players = everyone.slice(0, people);
  const shown = (text: string | RegExp) =>
    club.publicIn().findLast(({ content }) => content.match(text));
  const main = () => shown(/^## Tournament/)!;
  const latestIn = (thread: Channel) =>
    club.publicIn(thread).findLast(({ content }) => !content.startsWith('⏱️'));
  const isWaiting = (message?: Message) =>
    message !== undefined && labels(message).includes('Ready');

  const evening = {
    ...club,
    players,
    outsider: everyone[people]!,
    shown,
    main,
    threads: () => standIn.threadsOf(channel).filter((thread) => !thread.deleted),
    /** The threads whose tables wait for `Ready`. */
    waiting: () => evening.threads().filter((thread) => isWaiting(latestIn(thread))),
    latestIn,
    seatedIn: (thread: Channel) =>
      everyone.filter((user) => latestIn(thread)!.content.includes(user.name)),
    /** Each row of the standings' picture, such as `Ana 1 +5 5 0`. */
    rows: (): string[] =>
      sceneOf(main()).rows.map(
        (row: { names: string[][]; cells: string[] }) =>
          `${row.names.map(([name]) => name).join('&')} ${row.cells.join(' ')}`,
      ),
    /** The text of the hall of fame's page of tournaments. */
    async hall() {
      const page = await club.type(mo, '/domino fame');
      const isOther = labels(page).includes('Tournaments');
      return (isOther ? await club.press(mo, page, 'Tournaments') : page).content;
    },
    /** Lets time pass in steps, as jobs that follow one another need. */
    async pass(ms: number, stepMs = 5 * SECOND_MS) {
      for (let left = ms; left > 0; left -= stepMs) await club.wait(Math.min(stepMs, left));
    },
    async begin() {
      const question = await club.press(mo, main(), 'Begin');
      if (question?.buttons.some(({ label }) => label === 'Confirm'))
        await club.press(mo, question, 'Confirm');
      await evening.pass(3 * SECOND_MS, SECOND_MS);
    },
    async ready(thread: Channel, users = evening.seatedIn(thread)) {
      for (const user of users) await club.press(user, latestIn(thread)!, 'Ready');
    },
    async playOut(thread: Channel, users: User[]) {
      const isOver = () => latestIn(thread)!.content.includes('standings are in');
      for (let steps = 0; !isOver(); steps++) {
        if (steps > 500) throw new Error(`The table is stuck at: ${latestIn(thread)!.content}`);
        await club.step(users, thread);
      }
    },
    async playTable(thread: Channel) {
      const users = evening.seatedIn(thread);
      await evening.ready(thread, users);
      await evening.playOut(thread, users);
    },
    async playSitting() {
      for (const thread of evening.waiting()) await evening.playTable(thread);
    },
  };
  await club.type(mo, `/domino tournament ${choices}`);
  for (const user of players) await club.press(user, main(), 'Enter');
  return evening;
}
