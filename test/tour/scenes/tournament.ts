import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import type { Channel, User } from '../../../src/playground/index.ts';
import type { Words } from '../../../src/words/en/index.ts';
import { type Club, labels } from '../../support/club.ts';
import { parseId } from '../../support/custom-id.ts';
import type { Scenes } from '../scene.ts';
import { company } from './result.ts';

async function evening(club: Club, { buttons }: Words, choices: string, people: number) {
  const { mo, standIn, channel } = club;
  const players = company(club, people);
  const main = () => club.publicIn().findLast(({ content }) => /^## (?!🏆)/.test(content))!;
  const waiting = (thread: Channel) =>
    club.publicIn(thread).find((message) => labels(message).includes(buttons.ready));
  const resultsIn = (thread: Channel) =>
    club.publicIn(thread).filter((message) => labels(message).includes(buttons.review));
  await club.type(mo, `/domino tournament target:1 ${choices}`);
  // Pressed at once, so that the sign-up is not measured for each entrant.
  await Promise.all(players.map((user) => club.done(user.press(main(), buttons.enter))));

  async function pass(ms: number) {
    for (let left = ms; left > 0; left -= 5 * SECOND_MS) await club.wait(5 * SECOND_MS);
  }
  async function readPages(user: User, label: string) {
    const first = await club.press(user, main(), label);
    const next = () => standIn.current(first)!.buttons.find((one) => one.label === buttons.next);
    while (next() && !next()!.disabled) await club.press(user, first, buttons.next);
  }
  async function playTables(most = Infinity) {
    await pass(15 * SECOND_MS);
    for (const thread of standIn.threadsOf(channel).filter(waiting).slice(0, most)) {
      const seated = players.filter(({ id }) => waiting(thread)!.content.includes(id));
      const earlier = resultsIn(thread).length;
      for (const user of seated) await club.press(user, waiting(thread)!, buttons.ready);
      while (resultsIn(thread).length === earlier) await club.step(seated, thread);
    }
  }
  return { players, resultsIn, main, pass, readPages, playTables };
}

export default {
  async 'a weekly sign-up of 64 in pairs'(club, words) {
    const { ana, mo } = club;
    const { buttons } = words;
    const choices = 'rules:partnership format:pairs knockout:4 weekly:true starts-in:2d';
    const { main, readPages, pass } = await evening(club, words, choices, 64);
    for (const label of [buttons.howItWorks, buttons.more]) await readPages(ana, label);
    await club.press(ana, main(), buttons.enter);
    await club.press(ana, main(), buttons.organise);
    const controls = await club.press(mo, main(), buttons.organise);
    await club.press(mo, controls, buttons.pause);
    await club.press(mo, controls, buttons.resume);
    await club.choose(mo, controls, /Ana/);
    await club.wait((2 * 24 * 60 - 5) * MINUTE_MS);
    await pass(10 * SECOND_MS);
    await club.press(mo, main(), buttons.begin);
    await club.press(mo, await club.press(mo, main(), buttons.organise), buttons.callOff);
  },
  async 'partners are found, people go, and it is called off'(club, words) {
    const { ana, ben, cleo, dev, mo } = club;
    const { buttons } = words;
    const choices = 'rules:partnership format:pairs sittings:5';
    const { main, readPages, pass } = await evening(club, words, choices, 17);
    await club.choose(ben, main(), /Ana/);
    await club.press(ana, club.publicIn().at(-1)!, buttons.accept);
    await club.press(dev, main(), buttons.withdraw);
    await club.press(mo, main(), buttons.begin);
    await pass(15 * SECOND_MS);
    for (const user of [ana, ben])
      await club.press(user, await club.press(user, main(), buttons.myTable), buttons.ready);
    await club.press(ben, await club.press(ben, main(), buttons.myTable), buttons.withdraw);
    await club.press(ana, await club.press(ana, main(), buttons.myTable), buttons.findPartner);
    const [thread] = club.standIn.threadsOf(club.channel);
    await club.press(mo, club.publicIn(thread).at(-1)!, buttons.tournament);
    await club.type(mo, '/domino join', thread);
    await club.type(mo, '/domino tables');
    const controls = await club.press(mo, main(), buttons.organise);
    await club.choose(mo, controls, /Cleo/);
    await club.press(mo, controls, buttons.confirm);
    await club.press(mo, controls, buttons.pause);
    await pass(6 * MINUTE_MS);
    for (const user of [ana, cleo]) await readPages(user, buttons.standings);
    await club.press(mo, controls, buttons.callOff);
    await club.press(mo, controls, buttons.callOff);
  },
  async 'plans change'(club, words) {
    const { ana, ben, mo } = club;
    const { buttons } = words;
    const choices = 'rules:partnership format:pairs knockout:4 weekly:true';
    const { main } = await evening(club, words, choices, 17);
    await club.choose(ben, main(), /Ana/);
    await club.press(ana, club.publicIn().at(-1)!, buttons.accept);
    for (const command of ['join', 'tables']) await club.type(mo, `/domino ${command}`);
    const controls = await club.press(mo, main(), buttons.organise);
    await club.press(mo, controls, buttons.settings);
    for (const pick of ['format', 'format=rotating', 'format', 'format=singles'])
      await club.choose(mo, club.standIn.current(controls)!, pick);
    const { later, wait } = words.tournament.settings;
    await club.choose(mo, club.standIn.current(controls)!, later(wait(DAY_MS)));
    await club.press(mo, controls, buttons.confirm);
    const typed = await club.type(mo, '/domino tournament format:pairs starts-in:5');
    await club.press(mo, typed, buttons.confirm);
  },
  async 'the start waits for someone at another table'(club, words) {
    const lounge = club.standIn.addChannel({ name: 'lounge' });
    await club.type(club.ana, '/domino start computers:1', lounge);
    await club.press(club.ana, club.table(lounge), words.buttons.deal);
    const { pass } = await evening(club, words, 'rules:partnership format:pairs starts-in:1', 17);
    await pass(2 * MINUTE_MS);
  },
  async 'an early start would leave people out'(club, words) {
    const { mo } = club;
    const { main } = await evening(club, words, 'rules:block starts-in:2d', 12);
    await club.wait((2 * 24 * 60 - 5) * MINUTE_MS);
    await club.press(club.ana, main(), words.buttons.enter);
    await club.press(mo, await club.press(mo, main(), words.buttons.begin), words.buttons.confirm);
  },
  async 'a sitting of 64 with rotating partners'(club, words) {
    const choices = 'rules:partnership format:rotating';
    const { main, readPages, playTables, pass } = await evening(club, words, choices, 64);
    await club.press(club.mo, main(), words.buttons.begin);
    await playTables(1);
    await pass(6 * MINUTE_MS);
    await club.press(club.ana, main(), words.buttons.myTable);
    await readPages(club.mo, words.buttons.standings);
    await club.press(
      club.ana,
      await club.press(club.ana, main(), words.buttons.standings),
      words.buttons.results,
    );
  },
  async 'pairs to a champion'(club, words) {
    const choices = 'rules:partnership format:pairs sittings:2';
    const { main, readPages, playTables, pass, resultsIn } = await evening(club, words, choices, 7);
    await club.press(club.mo, main(), words.buttons.begin);
    await playTables();
    await pass(MINUTE_MS);
    await playTables();
    await readPages(club.ana, words.buttons.standings);
    const results = await club.press(club.ana, main(), words.buttons.results);
    await club.choose(club.ana, results, '0');
    for (const thread of club.standIn.threadsOf(club.channel)) {
      const { buttons } = resultsIn(thread).at(-1)!;
      const { args } = parseId(buttons[0]!.custom_id!);
      await club.confirm(club.mo, `/domino-admin void match:${args[0]}`);
    }
  },
  async 'a knockout of three'(club, words) {
    const { buttons } = words;
    const choices = 'rules:block sittings:1 knockout:4';
    const { players, main, playTables, pass } = await evening(club, words, choices, 4);
    await club.press(club.mo, main(), buttons.begin);
    await playTables();
    await club.press(
      club.ana,
      await club.press(club.ana, main(), buttons.myTable),
      buttons.withdraw,
    );
    await pass(MINUTE_MS + 15 * SECOND_MS);
    for (const user of players) await club.press(user, main(), buttons.myTable);
  },
  async 'singles through a knockout'(club, words) {
    const choices = 'rules:block sittings:1 knockout:4';
    const { main, readPages, playTables, pass } = await evening(club, words, choices, 13);
    await club.press(club.mo, main(), words.buttons.begin);
    for (let sitting = 0; sitting < 3; sitting++) {
      await playTables();
      await readPages(club.ana, words.buttons.standings);
      await pass(MINUTE_MS);
    }
  },
} satisfies Scenes;
