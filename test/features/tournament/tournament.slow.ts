import { describe, expect, it } from 'vitest';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { openClub, sceneOf } from '../../support/club.ts';
import { openTournament, SHORT } from '../../support/tournament.ts';

describe('a tournament', () => {
  it('lets one person play against computers', async () => {
    const evening = await openTournament(`${SHORT} sittings:1`, 1);
    await evening.begin();
    await evening.playSitting();
    expect(
      evening
        .rows()
        .map((row) => row.replace(/( \S+){4}$/, ''))
        .sort(),
    ).toEqual(['Ana', 'Duo', 'Echo', 'Servo']);
    const isFirst = evening.rows()[0]!.startsWith('Ana');
    expect(evening.main().content).toContain(isFirst ? 'Champion: **Ana' : 'a computer came first');
    expect(await evening.hall()).toContain('No tournament has a champion yet');
  });

  it('forfeits a no-show, pauses them, and pairs them again when they are back', async () => {
    const evening = await openTournament('target:100', 4);
    await evening.begin();
    const [first, second] = evening.waiting();
    const [present, absent] = evening.seatedIn(first!);
    await evening.ready(first!, [present!]);
    await evening.pass(2 * MINUTE_MS);
    expect(evening.rows()[0]).toBe(`${present!.name} 1 +50 100 0`);
    expect(evening.latestIn(second!)!.content).toContain('were not ready');
    const notice = evening.shown('You missed')!;
    expect(notice.notified).toHaveLength(3);
    await evening.press(absent!, notice, 'I’m back');
    await evening.pass(MINUTE_MS + 5 * SECOND_MS);
    expect(evening.waiting().map(evening.seatedIn)).toEqual([
      expect.arrayContaining([present, absent]),
    ]);
  });

  it('seats fixed pairs opposite each other, and a computer for a partner who is missing', async () => {
    const evening = await openTournament(`${SHORT} format:pairs sittings:1`, 7);
    const { ana, outsider: hal } = evening;
    const own = async () => (await evening.press(hal, evening.main(), 'Enter')).content;
    await evening.choose(hal, evening.main(), 'Ben');
    await evening.press(evening.ben, evening.shown('asks you')!, 'Decline');
    await evening.choose(hal, evening.main(), 'Ana');
    const request = evening.shown('asks you')!;
    expect(request.notified).toEqual([ana.id]);
    expect((await evening.press(hal, request, 'Accept')).content).toContain('someone else');
    expect(await own()).not.toContain('Your partner is');
    await evening.press(ana, request, 'Accept');
    expect(await own()).toContain('Your partner is Ana');
    await evening.begin();
    const thread = evening.waiting().find((one) => evening.seatedIn(one).includes(ana))!;
    expect(evening.latestIn(thread)!.content).toContain('⏳ Ana + ⏳ Hal');
    const others = evening.seatedIn(thread).filter((user) => user !== hal);
    await evening.ready(thread, others);
    await evening.pass(2 * MINUTE_MS);
    expect(evening.table(thread).content).toContain('A computer is playing for Hal');
    await evening.playOut(thread, others);
    await evening.pass(10 * SECOND_MS);
    expect(evening.main().content).toContain('Champion');
  });

  it('pairs a late entrant in the next sitting, and not someone who has withdrawn', async () => {
    const evening = await openTournament(`${SHORT} sittings:4`, 4);
    const { ana, ben, cleo, dev, outsider: eli } = evening;
    await evening.begin();
    expect((await evening.press(eli, evening.main(), 'Enter')).content).toContain('from Sitting 2');
    await evening.playSitting();
    await evening.pass(10 * SECOND_MS);
    await evening.press(ana, await evening.press(ana, evening.main(), 'My table'), 'Withdraw');
    await evening.begin();
    expect(new Set(evening.waiting().flatMap(evening.seatedIn))).toEqual(
      new Set([ben, cleo, dev, eli]),
    );
  });

  it('lets someone whose partner has withdrawn take a new one', async () => {
    const evening = await openTournament(`${SHORT} format:pairs sittings:4`, 7);
    const { ana, outsider: hal } = evening;
    const ivy = evening.standIn.addUser({ name: 'Ivy' });
    await evening.choose(hal, evening.main(), 'Ana');
    await evening.press(ana, evening.shown('asks you')!, 'Accept');
    await evening.begin();
    await evening.playSitting();
    await evening.pass(10 * SECOND_MS);
    await evening.press(hal, await evening.press(hal, evening.main(), 'My table'), 'Withdraw');
    const own = await evening.press(ana, evening.main(), 'My table');
    await evening.press(ana, own, 'Find a partner');
    await evening.pass(15 * SECOND_MS);
    await evening.choose(ivy, evening.main(), /Ana/);
    await evening.begin();
    const thread = evening.waiting().find((one) => evening.seatedIn(one).includes(ana))!;
    expect(evening.latestIn(thread)!.content).toContain('⏳ Ana + ⏳ Ivy');
  });

  it('opens a table again in a new thread if its own is deleted or taken', async () => {
    const evening = await openTournament(SHORT, 4);
    await evening.pass(9 * MINUTE_MS, 30 * SECOND_MS);
    const [first, second] = evening.threads();
    await evening.type(evening.outsider, '/domino start', first);
    await evening.begin();
    const seated = evening.seatedIn(second!);
    evening.standIn.deleteChannel(second!);
    await evening.settle();
    await evening.pass(15 * SECOND_MS);
    expect(evening.waiting()).toHaveLength(2);
    expect(evening.waiting().map(evening.seatedIn)).toContainEqual(seated);
    expect(evening.shown(/^### Sitting 1/)!.content).not.toContain(second!.id);
  });

  it('takes the title and its card away when every match is voided', async () => {
    const evening = await openTournament(`${SHORT} sittings:1`, 4);
    const { mo } = evening;
    await evening.begin();
    await evening.playSitting();
    expect(evening.shown(/^## 🏆/)).toBeDefined();
    expect(await evening.hall()).toContain('Block · 4 players');
    for (const result of evening.threads().map(evening.latestIn)) {
      const id = result!.buttons.find(({ label }) => label === 'Replay')!.custom_id!.split(':')[1];
      await evening.press(mo, await evening.type(mo, `/domino-admin void match:${id}`), 'Confirm');
    }
    expect(evening.main().content).toContain('No champion this time');
    expect(evening.shown(/^## 🏆/)).toBeUndefined();
    expect(await evening.hall()).toContain('No tournament has a champion yet');
  });

  it('takes back a voided result, and forgets a person', async () => {
    const evening = await openTournament(`${SHORT} sittings:1`, 4);
    const { mo } = evening;
    await evening.begin();
    await evening.playSitting();
    const champion = evening.players.find(({ name }) => evening.rows()[0]!.startsWith(name))!;
    const result = evening
      .threads()
      .map(evening.latestIn)
      .find((one) => one!.content.includes(champion.name))!;
    const id = result.buttons.find(({ label }) => label === 'Replay')!.custom_id!.split(':')[1];
    await evening.press(mo, await evening.type(mo, `/domino-admin void match:${id}`), 'Confirm');
    expect(evening.rows()).toContain(`${champion.name} 0 0 0 0`);
    const next = evening.players.find(({ name }) => evening.rows()[0]!.startsWith(name))!;
    expect(evening.shown(/^## 🏆/)!.content).toContain(next.name);

    await evening.press(next, await evening.type(next, '/domino forget-me'), 'Confirm');
    expect(evening.shown(/^## 🏆/)!.content).toContain('Former player');
    expect(JSON.stringify(evening.publicIn().map(({ content }) => content))).not.toContain(next.id);
  });
});

describe('a tournament that is set for later', () => {
  it('calls its entrants to check in, and comes back every week until it stays empty', async () => {
    const evening = await openTournament('starts-in:2d weekly:true', 2);
    const startsAt = () => Number(/<t:(\d+):R>/.exec(evening.main().content)![1]) * SECOND_MS;
    const first = startsAt();
    await evening.wait(first - evening.clock.now() - 10 * MINUTE_MS);
    const call = evening.shown('Check in')!;
    expect(call.notified).toHaveLength(2);
    await evening.press(evening.ana, call, 'Check in');
    expect(evening.main().content).toContain('Ana, ⏳\u00a0Ben');
    await evening.pass(11 * MINUTE_MS, SECOND_MS * 30);
    expect(evening.shown('fewer than two people')).toBeDefined();
    expect(startsAt()).toBe(first + 7 * DAY_MS);
    expect(evening.main().content).not.toContain('Ana');
  });
});

describe('the organiser', () => {
  it('can pause, remove an entrant and cancel, and nobody else can', async () => {
    const evening = await openTournament(SHORT, 5);
    const { mo, ana, ben } = evening;
    for (const label of ['Begin', 'Organise'])
      expect((await evening.press(ben, evening.main(), label)).content).toContain(
        'Only the organiser',
      );
    const panel = await evening.press(mo, evening.main(), 'Organise');
    await evening.choose(mo, panel, /Ana/);
    await evening.press(mo, panel, 'Confirm');
    expect((await evening.press(ana, evening.main(), 'Enter')).content).toContain('removed you');
    await evening.press(mo, panel, 'Pause');
    await evening.pass(12 * MINUTE_MS, MINUTE_MS);
    expect(evening.main().content).toContain('Paused');
    await evening.press(mo, panel, 'Resume');
    await evening.pass(MINUTE_MS + 10 * SECOND_MS);
    expect(evening.waiting()).toHaveLength(2);
    const dealt = evening.waiting()[0]!;
    await evening.ready(dealt);

    await evening.press(mo, panel, 'Cancel tournament');
    await evening.press(mo, panel, 'Back');
    for (const _ of ['asks', 'confirms']) await evening.press(mo, panel, 'Cancel tournament');
    await evening.pass(5 * SECOND_MS);
    expect(evening.main().content).toContain('cancelled by its organiser');
    expect(evening.latestIn(dealt)!.content).toContain('The tournament was cancelled');
    const standings = await evening.press(ben, evening.main(), 'Standings');
    expect(sceneOf(standings).subtitle).toContain('Sitting 1 of');
    expect(evening.waiting()).toEqual([]);
  });

  it('is told before anyone signs up what cannot work', async () => {
    const club = await openClub();
    const { standIn, channel, ana } = club;
    const answer = async (choices: string, where = channel) =>
      (await club.type(ana, `/domino tournament ${choices}`, where)).content;
    expect(await answer('rules:mexican-train')).toContain('race to a target');
    expect(await answer('format:rotating knockout:4')).toContain('fixed sides');
    expect(await answer('starts-in:soon')).toContain('I cannot read “soon”');
    expect(await answer('', standIn.addThread(channel))).toContain('needs a text channel');
    standIn.denyBot(channel, 'CreatePublicThreads');
    expect(await answer('')).toContain('Create Public Threads');
    expect(club.publicIn()).toEqual([]);
  });
});
