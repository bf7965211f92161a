import { describe, expect, it } from 'vitest';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { en } from '../../../src/words/en/index.ts';
import { LANGUAGES } from '../../../src/words/languages.ts';
import { labels, openClub, sceneOf } from '../../support/club.ts';
import { openTournament, SHORT } from '../../support/tournament.ts';

describe('a tournament’s table', () => {
  it('warns of its time, finishes the round, and goes to the leader', async () => {
    const evening = await openTournament('rules:block target:1000 minutes:4 sittings:1', 1);
    const { ana } = evening;
    await evening.begin();
    const [thread] = evening.waiting();
    await evening.ready(thread!);
    expect(labels(evening.table(thread))).not.toContain('I’ve got next');
    const startedAt = evening.clock.now();
    let warnedAt = 0;
    while (!labels(evening.latestIn(thread!)!).includes('Replay')) {
      await evening.wait(5 * SECOND_MS);
      await evening.step([ana], thread);
      if (evening.publicIn(thread).some(({ content }) => content.includes('Time is up <t:')))
        warnedAt ||= evening.clock.now();
    }
    expect(Math.floor((warnedAt - startedAt) / MINUTE_MS)).toBe(3);
    expect(evening.clock.now() - startedAt).toBeGreaterThan(4 * MINUTE_MS);
    const [, wins, margin] = evening
      .rows()
      .find((row) => row.startsWith('Ana'))!
      .split(' ');
    expect(wins).toBe(margin!.startsWith('+') ? '1' : '0');
    expect(margin).not.toBe('0');
  });

  it('has computers as opposite partners when people are short, and does not rank them', async () => {
    const evening = await openTournament(`${SHORT} format:rotating sittings:1`, 6);
    await evening.begin();
    const pairings = evening.shown(/^### Sitting 1/)!.content;
    expect(pairings.match(/> & Computer/g)).toHaveLength(2);
    expect(pairings).toContain('unrated');
    await evening.playSitting();
    expect(evening.rows()).toHaveLength(6);
  });

  it('seats a computer under the name that it has in the standings', async () => {
    const evening = await openTournament(`${SHORT} sittings:3`, 1);
    const met = [];
    for (const _ of range(3)) {
      await evening.begin();
      const [, name] = /<@\d+>.* v (\w+)|(\w+) v <@/
        .exec(evening.shown(/^### Sitting/)!.content)!
        .filter(Boolean);
      expect(evening.latestIn(evening.waiting()[0]!)!.content).toContain(name);
      met.push(name);
      await evening.playSitting();
      expect(evening.publicIn().at(-1)!.content).toMatch(/^## /);
    }
    expect(met.sort()).toEqual(['Duo', 'Echo', 'Servo']);
  });

  it('counts as it stands when its thread is deleted in mid-match, and the next has a new one', async () => {
    const evening = await openTournament('rules:block target:1000', 4);
    await evening.begin();
    const [first, second] = evening.waiting();
    const users = evening.seatedIn(first!);
    for (const thread of [first!, second!]) await evening.ready(thread);
    while (!labels(evening.table(first)).includes('Next round')) await evening.step(users, first);
    evening.standIn.deleteChannel(first!);
    await evening.settle();
    await evening.confirm(evening.mo, '/domino end', second);
    await evening.pass(10 * SECOND_MS);
    const results = evening.shown(/^### Sitting 1/)!.content;
    expect(results).toMatch(/\*\*([1-9]\d*:0|0:[1-9]\d*)\*\*/);
    expect(results).toMatch(/\*\*0:0\*\*.*by lot/);
    await evening.pass(MINUTE_MS);
    expect(evening.waiting()).toHaveLength(2);

    // Neither match was rated, yet each counts in the standings until it is voided.
    const { mo, channel } = evening;
    const { answer } = await evening.done(mo.autocomplete(channel, '/domino-admin void match:'));
    expect(answer!.choices).toHaveLength(2);
    for (const { value } of answer!.choices!)
      await evening.press(
        mo,
        await evening.type(mo, `/domino-admin void match:${value}`),
        'Confirm',
      );
    expect(evening.rows().map((row) => row.replace(/^\w+ /, ''))).toEqual(Array(4).fill('0 0 0 0'));
  });
});

describe('a tournament and Discord’s limits', () => {
  it('takes 64 entries at once, opens two tables a second, and edits every ten seconds', async () => {
    const evening = await openTournament(SHORT, 0);
    const { standIn, clock, requests } = evening;
    const people = range(64).map((number) => standIn.addUser({ name: `Guest ${number}` }));
    await Promise.all(people.map((user) => user.press(evening.main(), 'Enter').answered));
    await evening.settle();
    expect(evening.main().content).toContain('(64 of 64)');
    await evening.press(evening.mo, evening.main(), 'Begin');
    const opened = [];
    for (const _ of range(17)) {
      opened.push(evening.waiting().length);
      await evening.wait(SECOND_MS);
    }
    expect(opened).toEqual([...range(16).map((second) => 2 * second + 2), 32]);

    await evening.pass(20 * SECOND_MS);
    const editedAt: number[] = [];
    standIn.onMessage(({ content }) => {
      if (content.startsWith('## Tournament')) editedAt.push(clock.now());
    });
    // The tables forfeit two by two, a second apart.
    await evening.pass(97 * SECOND_MS, SECOND_MS);
    expect(editedAt.length).toBeGreaterThan(0);
    expect(editedAt.length).toBeLessThanOrEqual(2);
    expect(requests.filter(({ route }) => route === 'editChannel')).toEqual([]);
  });

  it('opens the tables that have a thread while new threads are refused', async () => {
    const evening = await openTournament(SHORT, 8);
    const { standIn } = evening;
    await evening.pass(9 * MINUTE_MS, 15 * SECOND_MS);
    const [first, second] = evening.threads();
    for (const thread of [first!, second!]) standIn.deleteChannel(thread);
    const limit = standIn.fail('startThread', {
      status: 429,
      retryAfterMs: 3 * MINUTE_MS,
      scope: 'shared',
      times: 9,
    });
    await evening.begin();
    await evening.pass(10 * SECOND_MS, SECOND_MS);
    expect(evening.waiting().map(({ name }) => name)).toEqual(['Table 3', 'Table 4']);
    limit.lift();
    await evening.pass(3 * MINUTE_MS);
    expect(evening.waiting().map(({ name }) => name)).toEqual(['Table 1', 'Table 2']);
  });

  it.each([
    ['plays on when its thread can be written again', 2, false],
    ['is decided after ten minutes if its thread cannot', 12, true],
  ])('has a table that %s', async (_, minutes, isDecided) => {
    const evening = await openTournament('rules:block target:1000 sittings:2', 2);
    const { standIn, channel } = evening;
    await evening.begin();
    const [thread] = evening.waiting();
    for (const one of evening.waiting()) await evening.ready(one);
    standIn.killTokens();
    standIn.denyBot(channel, 'SendMessagesInThreads', 'ViewChannel');
    await evening.pass(minutes * MINUTE_MS, 20 * SECOND_MS);
    const frozen = evening.table(thread).content;
    standIn.allowBot(channel, 'SendMessagesInThreads', 'ViewChannel');
    await evening.pass(70 * SECOND_MS, 10 * SECOND_MS);
    expect(evening.table(thread).content === frozen).toBe(isDecided);
    expect(evening.main().content.includes('Sitting 2')).toBe(isDecided);
  });

  it('shows its champion when a lost permission is back, though nobody presses anything', async () => {
    const evening = await openTournament(`${SHORT} sittings:1`, 4);
    const { standIn, channel } = evening;
    await evening.begin();
    const tables = evening.waiting().map((thread) => [thread, evening.seatedIn(thread)] as const);
    for (const [thread] of tables) await evening.ready(thread);
    standIn.killTokens(({ action }) => action.channel === channel);
    standIn.denyBot(channel, 'SendMessages');
    for (const [thread, users] of tables) await evening.playOut(thread, users);
    await evening.pass(10 * MINUTE_MS, MINUTE_MS);
    expect(evening.shown(/^## 🏆/)?.content).toBeUndefined();
    standIn.allowBot(channel, 'SendMessages');
    await evening.pass(10 * MINUTE_MS, MINUTE_MS);
    expect(evening.shown(/^## 🏆/)).toBeDefined();
  });
});

describe('the hall of fame', () => {
  it('lists a past tournament, with its bracket and standings', async () => {
    const evening = await openTournament(`${SHORT} sittings:1 knockout:2`, 4);
    const { ana } = evening;
    const hall = async () => {
      const page = await evening.type(ana, '/domino fame');
      return labels(page).includes('Tournaments') ? evening.press(ana, page, 'Tournaments') : page;
    };
    expect((await hall()).content).toContain('No tournament has a champion yet');
    for (const _ of range(2)) {
      await evening.begin();
      await evening.playSitting();
    }
    const [[champion]] = sceneOf(evening.shown(/^## 🏆/)!).names;
    await evening.pass(2 * DAY_MS, DAY_MS / 4);

    const list = await hall();
    expect(list.content).toContain(`Jan 15, 2030: ${champion} · Block · 4 players`);
    const past = await evening.choose(ana, list, 'Jan 15, 2030');
    const now = () => evening.standIn.current(past)!;
    expect(now().content).toContain(`Champion: **${champion}**`);
    expect(sceneOf(now()).final).toHaveLength(2);
    await evening.press(ana, now(), now().buttons.find(({ disabled }) => !disabled)!.custom_id!);
    expect(sceneOf(now()).rows).toHaveLength(4);
    await evening.press(ana, now(), 'Back');
    expect(now().content).toContain('Hall of fame · Tournaments');
  });
});

it.each(
  LANGUAGES.filter((words) => words !== en).map((words) => [words.locales[0], words] as const),
)('runs an evening in %s', async (locale, words) => {
  const club = await openClub();
  const { standIn } = club;
  const channel = standIn.addChannel({ guild: standIn.addGuild({ locale }) });
  const host = standIn.addUser({ name: 'Ines', locale });
  const { buttons, tournament: said } = words;
  const main = await club.type(host, `/domino tournament ${SHORT} sittings:1`, channel);
  expect(main.content).toContain(said.signUp.enter);
  const players = [host, ...['Rui', 'Tia', 'Udo'].map((name) => standIn.addUser({ name, locale }))];
  for (const player of players) await club.press(player, standIn.current(main)!, buttons.enter);
  await club.press(host, standIn.current(main)!, buttons.begin);
  await club.wait(2 * SECOND_MS);
  for (const thread of standIn.threadsOf(channel)) {
    expect(thread.name).toMatch(new RegExp(`^${said.table(1).replace('1', '\\d')}$`));
    const latest = () => club.publicIn(thread).at(-1)!;
    const seated = players.filter(({ name }) => latest().content.includes(name));
    for (const player of seated) await club.press(player, latest(), buttons.ready);
    for (let steps = 0; steps < 200 && club.table(thread); steps++) await club.step(seated, thread);
  }
  const card = () => club.publicIn(channel).find(({ content }) => content.startsWith('## 🏆'));
  expect(card()!.content).toContain(said.standings.champion(''));
  expect(sceneOf(card()!).ribbon).toBe(said.champion.ribbon.one);
});

it('tells a place without the bot that tournaments need it', async () => {
  const club = await openClub({ userInstalls: true });
  const { standIn, ana, ben } = club;
  const elsewhere = standIn.addChannel({ guild: standIn.addGuild({ installed: 'nothing' }) });
  for (const place of [standIn.addDm([ana, ben]), elsewhere])
    expect((await club.type(ana, '/domino tournament', place)).content).toContain(
      'a server that has added me',
    );
});
