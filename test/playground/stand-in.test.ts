import { describe, expect, test } from 'vitest';
import { button, row } from './sample-bot.ts';
import { file, scene, times } from './scene.ts';

const hello = { content: 'Hello' };
const secret = { content: 'Psst', flags: 64 };

describe('interactions', () => {
  test('take one first response, of a fitting type, before any follow-up', () => {
    const { ana, channel, answer, call, hook } = scene();
    const menu = ana.command(channel, '/cafe menu');
    expect(call('POST', hook(menu), hello).outcome).toBe(10015);
    expect(answer(menu, 6).outcome).toBe(50035);
    expect(answer(menu, 8, { choices: [] }).outcome).toBe(50035);
    expect(answer(menu, 4, hello).outcome).toBe(204);
    expect(answer(menu, 4, hello).outcome).toBe(40060);
  });

  test('a follow-up fills "thinking…" and keeps its visibility', () => {
    const { standIn, ana, ben, channel, answer, call, hook } = scene();
    const menu = ana.command(channel, '/cafe menu');
    answer(menu, 5);
    expect(standIn.unanswered()).toEqual([menu]);
    call('POST', hook(menu), secret);
    expect(ben.sees(channel)).toMatchObject([{ content: 'Psst', loading: false }]);
    expect(standIn.unanswered()).toEqual([]);
  });

  test('an ephemeral message is reached by its own token, or a click on it', () => {
    const { ana, ben, channel, answer, call, hook, messages, last } = scene();
    const [first, other] = times(2, () => ana.command(channel, '/cafe menu'));
    answer(other!, 4, hello);
    answer(first!, 4, { ...secret, components: [row(button('More'))] });
    const { id } = last();
    expect(call('PATCH', `${messages}/${id}`, hello).outcome).toBe(10008);
    expect(call('PATCH', hook(other!, id), hello).outcome).toBe(10008);
    expect(() => ben.press(last(), 'More')).toThrow("not on Ben's screen");
    const click = ana.press(last(), 'More');
    answer(click, 6);
    call('PATCH', hook(click, '%40original'), { content: 'More' });
    expect(last()).toMatchObject({ id, content: 'More', ephemeral: true });
    ana.reload();
    expect(call('PATCH', hook(first!, id), hello).outcome).toBe(200);
    expect(ana.sees(channel)).toHaveLength(1);
  });

  test('can be held, repeated, and left to fail', () => {
    const { standIn, clock, ana, channel } = scene();
    const heard: unknown[] = [];
    standIn.onDispatch(({ d }) => heard.push(d));
    const held = ana.command(channel, '/cafe menu', { hold: true });
    const twice = ana.command(channel, '/cafe menu').deliver();
    held.deliver();
    expect(heard).toEqual([twice.payload, twice.payload, held.payload]);
    clock.now += 3_600_000;
    ana.command(channel, '/cafe menu', { hold: true });
    expect(standIn.world.tokens.size).toBe(1);
    expect(standIn.unanswered().map(({ state }) => state)).toEqual(['failed', 'failed']);
  });

  test("a later run knows nothing of an earlier one's tokens and messages", () => {
    const before = scene();
    const old = before.ana.command(before.channel, '/cafe menu');
    before.answer(old, 4, hello);
    const { ana, channel, answer, call, hook, messages } = scene({
      now: () => before.clock.now + 1,
    });
    answer(ana.command(channel, '/cafe menu'), 4, hello);
    expect(call('PATCH', hook(old, '@original'), hello).outcome).toBe(50027);
    expect(call('PATCH', `${messages}/${before.last().id}`, hello).outcome).toBe(10008);
  });
});

describe('the client', () => {
  test.each([
    ['/cafe', 'no command'],
    ['/close', 'no command'],
    ['/cafe cake', '"kind" is required'],
    ['/cafe order drink:beer', 'one of: Coffee, Green tea'],
    ['/cafe order cups:10', 'a whole number from 1 up to 9'],
    ['/cafe order cups:1 cups:2', 'given twice'],
    ['/cafe order size:big', 'no option "size"'],
    ['/cafe order for:Zed', 'a member'],
  ])('refuses %s', (line, reason) => {
    const { ana, channel } = scene();
    expect(() => ana.command(channel, line)).toThrow(reason);
  });

  test.each(['kind:6 4', 'kind: 6:4 ', '[6/4]'])('reads the value in %s', (typed) => {
    const { ana, channel } = scene();
    const value = typed.replace('kind:', '').trim();
    expect(ana.command(channel, `/cafe cake ${typed}`).payload).toMatchObject({
      data: { options: [{ name: 'cake', options: [{ name: 'kind', value }] }] },
    });
  });

  test('offers a guarded command to those with its permission', () => {
    const { standIn, channel } = scene();
    const mo = standIn.addUser({ name: 'Mo', permissions: ['ManageGuild'] });
    expect(mo.command(channel, '/close').state).toBe('waiting');
  });

  test('presses what is on screen now, unless it lags', () => {
    const { standIn, ana, post, call, messages, answer, last } = scene();
    post({ components: [row(button('Go'))] });
    const old = last();
    call('PATCH', `${messages}/${old.id}`, { components: [row(button('Go', { disabled: true }))] });
    expect(() => ana.press(old, 'Go')).toThrow('disabled');
    expect(() => ana.press(old, 'Stop')).toThrow('no button "Stop" among: Go');
    const late = ana.press(old, 'Go', { stale: true });
    standIn.deleteMessage(old);
    expect(answer(late, 7, hello).outcome).toBe(10008);
  });
});

describe('channels', () => {
  test('bind channel routes to permissions, but not tokens', () => {
    const { standIn, ana, channel, post, answer } = scene();
    standIn.denyBot(channel, 'AttachFiles');
    expect(post(hello, channel, [file('a.png')]).outcome).toBe(50013);
    standIn.denyBot(channel, 'SendMessages');
    expect(post(hello).outcome).toBe(50013);
    expect(post(hello, standIn.addThread(channel)).outcome).toBe(200);
    standIn.denyBot(channel, 'ViewChannel');
    expect(post(hello).outcome).toBe(50001);
    expect(answer(ana.command(channel, '/cafe menu'), 4, hello).outcome).toBe(204);
  });

  test("are closed to a wrong token, a removed bot, and others' messages", () => {
    const { standIn, ana, channel, post, call, messages } = scene();
    expect(call('POST', messages, hello, { headers: { authorization: 'Bot no' } }).status).toBe(
      401,
    );
    expect(call('PATCH', `${messages}/${ana.say(channel, 'Hi').id}`, hello).outcome).toBe(50005);
    standIn.removeBot(channel.guild);
    expect(post(hello).outcome).toBe(50001);
    standIn.addBot(channel.guild);
    expect(post(hello).outcome).toBe(200);
    standIn.deleteChannel(channel);
    expect(post(hello).outcome).toBe(10003);
  });

  test('a thread archives despite edits, reopens on a post, and can be locked', () => {
    const { standIn, clock, ana, channel, post, call } = scene();
    call('POST', `/channels/${channel.id}/threads`, {
      name: 't',
      type: 11,
      auto_archive_duration: 60,
    });
    const thread = standIn.threadsOf(channel)[0]!;
    const path = `/channels/${thread.id}`;
    const { id } = post(hello, thread).json;
    const edit = () => call('PATCH', `${path}/messages/${id}`, hello).outcome;
    clock.now += 59 * 60_000;
    expect(edit()).toBe(200);
    clock.now += 60_000;
    expect(edit()).toBe(50083);
    expect(() => ana.command(thread, '/cafe menu')).toThrow('archived');
    post(hello, thread);
    expect(edit()).toBe(200);
    standIn.archiveThread(thread);
    call('PATCH', path, { archived: false });
    expect(edit()).toBe(200);
    standIn.lockThread(thread);
    expect([edit(), post(hello, thread).outcome]).toEqual([160005, 160005]);
  });

  test('a thread is private unless it says otherwise', () => {
    const { standIn, ana, ben, channel, call } = scene();
    const { id } = call('POST', `/channels/${channel.id}/threads`, { name: 't' }).json;
    call('PUT', `/channels/${id}/thread-members/${ana.id}`);
    const thread = standIn.threadsOf(channel)[0]!;
    expect([ana.canOpen(thread), ben.canOpen(thread)]).toEqual([true, false]);
  });

  test('keep a bounded history and log', () => {
    const { standIn, ana, channel, post, answer } = scene({ historyLimit: 3, logLimit: 2 });
    times(10, () => post(hello));
    times(30, () => answer(ana.command(channel, '/cafe menu'), 4, secret));
    expect(ana.sees(channel)).toHaveLength(3 + 20);
    expect(standIn.requests).toHaveLength(2);
  });
});

describe('rate limits', () => {
  test('five posts in five seconds, with headers that say so', () => {
    const { clock, post } = scene({ rateLimits: true });
    const left = times(5, () => post(hello).headers['x-ratelimit-remaining']);
    expect(left).toEqual(['4', '3', '2', '1', '0']);
    clock.now += 3_500;
    expect(post(hello)).toMatchObject({ status: 429, headers: { 'retry-after': '1.5' } });
    clock.now += 1_500;
    expect(post(hello).outcome).toBe(200);
  });

  test('fifty a second in all, which tokens escape', () => {
    const { clock, ana, channel, call, answer, hook } = scene({ rateLimits: true });
    clock.now += 1_000;
    const answers = times(51, () => call('GET', '/users/@me'));
    expect(answers.findIndex(({ status }) => status === 429)).toBe(50);
    expect(answers[50]!.headers['x-ratelimit-global']).toBe('true');
    const menu = ana.command(channel, '/cafe menu');
    answer(menu, 4, hello);
    const edits = times(6, () => call('PATCH', hook(menu, '@original'), hello).outcome);
    expect(edits).toEqual([200, 200, 200, 200, 200, 429]);
  });

  test('fewer edits to a message over an hour old', () => {
    const { clock, post, call, messages } = scene({ rateLimits: true });
    const { id } = post(hello).json;
    clock.now += 3_600_001;
    const edits = times(4, () => call('PATCH', `${messages}/${id}`, hello).outcome);
    expect(edits).toEqual([200, 200, 200, 30046]);
  });
});

test('a fault strikes only what it matches, until lifted', () => {
  const { standIn, channel, post, ana } = scene();
  const other = standIn.addChannel();
  const fault = standIn.fail(({ params }) => params[0] === other.id, {
    status: 503,
    times: Infinity,
  });
  expect([other, channel, other].map((to) => post(hello, to).status)).toEqual([503, 200, 503]);
  expect(standIn.requests.at(-1)).toMatchObject({ route: 'postMessage', injected: true });
  fault.lift();
  post(hello, other);
  expect(ana.sees(other)).toHaveLength(1);
});
