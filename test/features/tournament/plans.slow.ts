import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import type { Message, User } from '../../../src/playground/index.ts';
import { labels, readOut } from '../../support/club.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { openTournament, SHORT } from '../../support/tournament.ts';

type Evening = Awaited<ReturnType<typeof openTournament>>;

const idsOf = (users: User[]) => users.map(({ id }) => id);
const startIn = ({ content }: Message) => Number(/<t:(\d+):R>/.exec(content)![1]) * SECOND_MS;
const cardsOf = (evening: Evening) =>
  evening.publicIn().filter(({ content }) => content.startsWith('## 🏆'));

async function change(evening: Evening, options: string) {
  await evening.press(
    evening.mo,
    await evening.type(evening.mo, `/domino tournament ${options}`),
    'Confirm',
  );
}

describe('until it begins', () => {
  it('is moved and changed from its Settings, and plays as changed', async () => {
    const evening = await openTournament(`${SHORT} starts-in:2h`, 4);
    const { mo, players, standIn } = evening;
    const announced = startIn(evening.main());
    const panel = await evening.press(mo, evening.main(), 'Organise');
    await evening.press(mo, panel, 'Settings');
    expect(labels(standIn.current(panel)!)).toEqual(['Back']);
    for (const pick of ['1 day later', 'Sittings', '2 sittings'])
      await evening.choose(mo, standIn.current(panel)!, pick);
    expect(startIn(evening.main())).toBe(announced);
    await evening.press(mo, panel, 'Confirm');

    const news = evening.shown('has been moved')!;
    expect(news.notified).toEqual(idsOf(players));
    expect(Math.abs(startIn(news) - announced - DAY_MS)).toBeLessThanOrEqual(SECOND_MS);
    expect(evening.main().content).toContain('Ana, Ben, Cleo, Dev');
    await evening.wait(DAY_MS);
    expect(evening.shown('Check in')).toBeUndefined();
    await evening.wait(2 * HOUR_MS - 10 * MINUTE_MS);
    for (const user of players) await evening.press(user, evening.main(), 'Enter');
    await evening.pass(11 * MINUTE_MS, 20 * SECOND_MS);
    expect(evening.main().content).toContain('Sitting 1 of 2');
    await evening.press(mo, panel, 'Settings');
    expect(standIn.current(panel)!.content).toContain('are fixed');
  });

  it('keeps its local time when it is moved across a change of the clocks', async () => {
    const evening = await openTournament(`${SHORT} starts-in:2h`, 0, {
      clock: new ManualClock(Date.parse('2030-03-28T17:00Z')),
    });
    const { mo } = evening;
    await evening.type(mo, '/domino-admin time-zone zone:Europe/Amsterdam');
    const panel = await evening.type(mo, '/domino tournament starts-in:2h');
    await evening.choose(mo, panel, '7 days later');
    await evening.press(mo, panel, 'Confirm');
    expect(new Date(startIn(evening.main())).toISOString()).toMatch(/^2030-04-04T18:00/);
  });

  it('is changed by typing the command again, by its organiser only', async () => {
    const evening = await openTournament(`${SHORT} format:pairs starts-in:2h`, 2);
    const { ana, ben, mo } = evening;
    await evening.choose(ben, evening.main(), /Ana/);
    await evening.press(ana, evening.publicIn().at(-1)!, 'Accept');
    const refused = await evening.type(ana, '/domino tournament format:singles');
    expect(refused.content).toContain('already has a tournament');

    const unplayable = await evening.type(mo, '/domino tournament format:rotating knockout:2');
    expect([unplayable.content, labels(unplayable)]).toEqual([
      expect.stringContaining('needs fixed sides'),
      ['Back'],
    ]);
    const question = await evening.type(mo, '/domino tournament format:singles');
    expect(question.content).toContain('Pairs are split up');
    await evening.press(mo, question, 'Confirm');
    expect(evening.main().content).toMatch(/Singles.*Ana, Ben/s);
    expect(evening.shown('settings have changed')!.notified).toEqual([ana.id, ben.id]);
  });

  it('notifies of one move in ten minutes, and always of a cancellation', async () => {
    const evening = await openTournament(`${SHORT} starts-in:2h`, 2);
    const { mo, players } = evening;
    for (const hours of [3, 4]) await change(evening, `starts-in:${hours}h`);
    const moves = evening.publicIn().filter(({ content }) => content.includes('been moved'));
    expect(moves.map(({ notified }) => notified)).toEqual([idsOf(players), []]);
    const panel = await evening.press(mo, evening.main(), 'Organise');
    for (const _ of ['asks', 'confirms']) await evening.press(mo, panel, 'Cancel tournament');
    const last = evening.publicIn().at(-1)!;
    expect([last.content, last.notified]).toEqual([
      expect.stringContaining('cancelled by its organiser'),
      idsOf(players),
    ]);
  });

  it('mentions its entrants when it lapses', async () => {
    const evening = await openTournament(`${SHORT} starts-in:1`, 1);
    await evening.pass(70 * SECOND_MS);
    expect(evening.shown('fewer than two')!.notified).toEqual([evening.ana.id]);
  });

  it('says that it is full, and mentions all 64 when it is moved', async () => {
    const evening = await openTournament(`${SHORT} starts-in:2h`, 0);
    const all = Array.from({ length: 64 }, (_, n) => evening.standIn.addUser({ name: `P${n}` }));
    await Promise.all(all.map((user) => evening.done(user.press(evening.main(), 'Enter'))));
    expect(evening.main().content).toContain('It is full');
    expect(evening.main().content).not.toContain('Press **Enter**');
    expect(labels(await evening.type(evening.ana, '/domino join'))).not.toContain('Enter');
    await change(evening, 'starts-in:1d');
    const notified = evening.publicIn().flatMap((message) => message.notified);
    expect(notified.sort()).toEqual(idsOf(all).sort());
  });
});

describe('in fixed pairs', () => {
  async function benWithdraws(sittings: number) {
    const evening = await openTournament(`${SHORT} format:pairs sittings:${sittings}`, 8);
    await evening.begin();
    const { ben } = evening;
    await evening.press(ben, await evening.press(ben, evening.main(), 'My table'), 'Ready');
    await evening.press(ben, await evening.press(ben, evening.main(), 'My table'), 'Withdraw');
    return evening;
  }

  it('tells the partner, tells a substitute when they play, and remembers who sat', async () => {
    const evening = await benWithdraws(2);
    const { ana, ben, mo, outsider: ida, standIn } = evening;
    const news = evening.shown('partner has left')!;
    expect(news.notified).toEqual([ana.id]);
    await evening.pass(10 * SECOND_MS);
    expect(evening.shown(/^### Sitting 1/)!.content).toContain(`<@${ben.id}> (left)`);
    expect(evening.rows().join()).toContain('Ana&Ben (left)');

    const table = evening.waiting().find((one) => evening.seatedIn(one).includes(ana))!;
    await evening.ready(table, [ana]);
    await evening.press(ana, await evening.press(ana, news, 'My table'), 'Find a partner');
    await evening.pass(10 * SECOND_MS);
    const told = await evening.choose(ida, evening.main(), /Ana/);
    expect(told.content).toContain('You play from Sitting 2 of 2');
    expect(told.content).not.toContain(table.id);

    const seated = evening.seatedIn(table);
    await evening.ready(
      table,
      seated.filter((user) => user !== ana && user !== ben),
    );
    await evening.playOut(table, seated);
    await evening.playSitting();
    await evening.pass(70 * SECOND_MS);
    expect(evening.shown(/^### Sitting 2/)!.content).toContain(`<@${ana.id}> & <@${ida.id}>`);

    const results = await evening.press(mo, evening.main(), 'Standings');
    await evening.press(mo, results, 'Results');
    const firstSitting = async () => {
      await evening.choose(mo, standIn.current(results)!, 'Sitting 1 of 2');
      return standIn.current(results)!.content;
    };
    expect(await firstSitting()).toContain(`<@${ana.id}> & <@${ben.id}>`);
    expect((await firstSitting()).match(/\*\*\d:\d\*\*/g)).toHaveLength(2);
    await evening.confirm(ben, '/domino forget-me');
    expect(await firstSitting()).toContain(`<@${ana.id}> & Former player`);
  });

  it('marks a withdrawn partner of the champion', async () => {
    const evening = await openTournament(`${SHORT} format:pairs sittings:1`, 8);
    await evening.begin();
    const [first, second] = evening.waiting();
    const leavers = evening.players.filter((_, index) => index % 2 === 1);
    const seated = [first!, second!].map(evening.seatedIn);
    for (const thread of [first!, second!]) await evening.ready(thread);
    for (const user of leavers)
      await evening.press(user, await evening.press(user, evening.main(), 'My table'), 'Withdraw');
    await evening.playOut(first!, seated[0]!);
    await evening.playOut(second!, seated[1]!);
    const [card] = cardsOf(evening);
    expect(readOut(card!)).toMatch(/^## 🏆 Champion: \w+ & \w+ \(left\)\n/);
    expect(evening.main().content).toMatch(/\(left\)\*\*$/);
  });
});

describe('afterwards', () => {
  async function played() {
    const evening = await openTournament(`${SHORT} sittings:1`, 4);
    await evening.begin();
    const threads = evening.waiting();
    const seated = threads.map(evening.seatedIn);
    await evening.playTable(threads[0]!);
    return { evening, threads, seated };
  }

  it('a void says what it does to the title, and then tells the entrants', async () => {
    const { evening, threads, seated } = await played();
    const { mo, players } = evening;
    await evening.playSitting();
    const championNow = () => /Champion: (\w+)/.exec(cardsOf(evening)[0]!.content)![1]!;
    const old = championNow();
    const own = seated.findIndex((users) => users.some(({ name }) => name === old));
    const ask = (table: number) => {
      const { buttons } = evening.latestIn(threads[table]!)!;
      const id = buttons.find(({ label }) => label === 'Replay')!.custom_id!.split(':')[1];
      return evening.type(mo, `/domino-admin void match:${id}`);
    };
    expect((await ask(1 - own)).content).toContain(`**${old}** will keep the title`);
    const question = await ask(own);
    await evening.press(mo, question, 'Confirm');
    expect(championNow()).not.toBe(old);
    expect(question.content).toContain(`title will pass from **${old}** to **${championNow()}**.`);
    const news = evening.shown('voided a match')!;
    expect(news.content).toContain(`Champion: **${championNow()}**`);
    expect(news.notified).toEqual(idsOf(players));
    expect(cardsOf(evening)).toHaveLength(1);

    const last = await ask(1 - own);
    expect(last.content).toContain('There will be no champion');
    await evening.press(mo, last, 'Confirm');
    expect(cardsOf(evening)).toEqual([]);
  });

  it('results are read from its last message, and in the hall of fame', async () => {
    const { evening } = await played();
    const { mo, standIn } = evening;
    await evening.playSitting();
    await evening.wait(2 * DAY_MS);
    const { content } = await evening.press(mo, evening.main(), 'Results');
    expect(content.match(/✅/g)).toHaveLength(2);
    const first = await evening.type(mo, '/domino fame');
    const isOther = labels(first).includes('Tournaments');
    const hall = isOther ? await evening.press(mo, first, 'Tournaments') : first;
    const past = await evening.choose(mo, hall, /./);
    await evening.press(mo, past, 'Next');
    expect(standIn.current(past)!.content).toContain(content);
  });

  it('a card whose post was never confirmed is not posted again after a long outage', async () => {
    const { evening } = await played();
    const isCard = ({ body }: { body?: unknown }) => JSON.stringify(body ?? '').includes('## 🏆');
    const lostAnswer = evening.standIn.fail(isCard, { status: 500, applied: true, times: 99 });
    await evening.playSitting();
    expect(cardsOf(evening)).toHaveLength(1);
    expect(lostAnswer.hits).toBeGreaterThan(0);
    lostAnswer.lift();
    await evening.restart(HOUR_MS);
    await evening.pass(MINUTE_MS);
    expect(cardsOf(evening)).toHaveLength(1);
  });
});

describe('a latecomer', () => {
  it('finds the sign-up by /domino tables, and by join, hand and board in its channel', async () => {
    const evening = await openTournament(`${SHORT} starts-in:2h`, 1);
    const { ben, cleo, standIn, channel } = evening;
    const lounge = standIn.addChannel({ name: 'lounge' });
    const list = await evening.type(ben, '/domino tables', lounge);
    expect(list.content).toContain(`Tournament: Block** <#${channel.id}>`);
    await evening.press(ben, list, '1 · Enter');
    for (const command of ['join', 'hand', 'board']) {
      const answer = await evening.type(cleo, `/domino ${command}`);
      expect(answer.content).toContain('Tournament: Block');
      expect(labels(answer)[0]).toBe('Enter');
    }
    await evening.press(cleo, await evening.type(cleo, '/domino join'), 'Enter');
    expect(evening.main().content).toContain('Ana, Ben, Cleo');
    expect(labels(await evening.type(cleo, '/domino hand'))[0]).toBe('My table');
    expect((await evening.type(cleo, '/domino hand', lounge)).content).not.toContain('Tournament');
  });

  it('enters from one of its tables, and is told from when they play', async () => {
    const evening = await openTournament(`${SHORT} sittings:3`, 4);
    const { outsider, standIn } = evening;
    await evening.begin();
    const [dealt, waiting] = evening.waiting();
    await evening.ready(dealt!);
    expect(labels(evening.latestIn(waiting!)!)).toContain('Tournament');
    expect(labels(await evening.type(outsider, '/domino join', waiting))).toContain('Enter');
    expect((await evening.type(outsider, '/domino tables')).content).toMatch(
      /1 · Tournament.*Sitting 1 of 3 · Table 1/s,
    );
    const overview = await evening.press(outsider, evening.latestIn(dealt!)!, 'Tournament');
    await evening.press(outsider, overview, 'Enter');
    expect(standIn.current(overview)!.content).toContain('You play from Sitting 2 of 3');
  });
});
