import { expect, test } from 'vitest';
import { UPLOAD_LATE_MS } from '../../../src/platform/delivery/in-flight.ts';
import type { Message, User } from '../../../src/playground/index.ts';
import { labels, openClub, playableOn, sceneOf } from '../../support/club.ts';
import { scribe } from '../../support/scribe.ts';

const NOTE = 'Updating the picture';
const ALWAYS = { times: Infinity };
const isUpload = ({ files }) => files.length > 0;
const laidOn = (hand: Message) => sceneOf(hand).table.board.length;

async function dealt(people = 2) {
  const club = await openClub();
  const players = [club.ana, club.ben, club.cleo].slice(0, people);
  await club.deal(`rules:block hand:${people === 2 ? 'all' : 9}`, players);
  const mover = club.mover(players)!;
  const after = (user: User) => players[(players.indexOf(user) + 1) % people]!;
  club.requests.length = 0;
  return {
    ...club,
    mover,
    next: after(mover),
    last: after(after(mover)),
    /** Lays a tile, and waits for nothing but the first responses. */
    async lay(user: User) {
      await user.press(club.hand(user), playableOn(club.hand(user))[0]!).answered;
      if (labels(club.hand(user)).includes('Back'))
        await user.press(club.hand(user), /^On/).answered;
    },
    untilLive: (user: User) => club.standIn.until(() => playableOn(club.hand(user)).length > 0),
    /** Each version of someone's private messages from now on. */
    watch(user: User) {
      const versions: Message[] = [];
      club.standIn.onMessage((message) => {
        if (message.ephemeral && message.origin?.user === user) versions.push(message);
      });
      return versions;
    },
  };
}

test('a turn whose uploads take the ordinary time costs one response and an edit a message', async () => {
  const { standIn, clock, mover, next, lay, hand, wait, requests, watch } = await dealt();
  const versions = [watch(mover), watch(next)];
  const uploads = standIn.hold(isUpload, ALWAYS);
  await lay(mover);
  await standIn.until(() => uploads.hits === 3);
  clock.advance(UPLOAD_LATE_MS - 1);
  uploads.lift();
  await wait(0);
  expect(requests.map(isUpload)).toEqual([false, true, true, true]);
  expect(laidOn(hand(next))).toBe(1);
  // The picture never leaves and no line comes and goes, so nothing moves under a thumb.
  for (const { attachments, content } of versions.flat())
    expect([attachments.length, content.includes(NOTE)]).toEqual([1, false]);
});

test('behind a late upload the next player’s buttons come alone, and both hands say so', async () => {
  const { standIn, clock, mover, next, lay, hand, wait, untilLive } = await dealt();
  const uploads = standIn.hold(isUpload, ALWAYS);
  await lay(mover);
  await standIn.until(() => uploads.hits === 3);
  clock.advance(UPLOAD_LATE_MS);
  await untilLive(next);
  await standIn.until(() => hand(mover).content.includes(NOTE));
  expect([hand(next).content.includes(NOTE), laidOn(hand(next))]).toEqual([true, 0]);
  uploads.lift();
  await wait(0);
  for (const shown of [hand(mover), hand(next)])
    expect([shown.content.includes(NOTE), laidOn(shown)]).toEqual([false, 1]);
  expect(uploads.hits).toBe(3);
});

test('a late upload does not bring back a turn that has been played meanwhile', async () => {
  const { standIn, clock, mover, next, lay, handsOf, wait, untilLive, watch } = await dealt();
  const uploads = standIn.hold(isUpload, { times: 3 });
  await lay(mover);
  await standIn.until(() => uploads.hits === 3);
  clock.advance(UPLOAD_LATE_MS);
  await untilLive(next);
  await lay(next);
  await standIn.until(() => handsOf(next).length === 1 && handsOf(next)[0]!.attachments.length);
  const versions = watch(next);
  uploads.lift();
  await wait(0);
  expect(versions.flatMap(playableOn)).toEqual([]);
  expect(handsOf(next).map(laidOn)).toEqual([2]);
});

test('a turn comes back in time while the player’s own last picture is still uploading', async () => {
  const { standIn, clock, mover, next, lay, hand, wait, untilLive, watch } = await dealt();
  const own = standIn.hold((call) => isUpload(call) && call.body.content === undefined);
  await lay(mover);
  await standIn.until(() => own.hits);
  await untilLive(next);
  await lay(next);
  clock.advance(UPLOAD_LATE_MS);
  await untilLive(mover);
  const versions = watch(mover);
  own.lift();
  await wait(0);
  expect(versions.map((one) => [laidOn(one), one.content.includes(NOTE)])).toEqual([
    [1, true],
    [2, true],
    [2, false],
  ]);
  for (const version of versions) expect(playableOn(version)).toEqual(playableOn(hand(mover)));
});

test('the wait for an earlier upload counts towards that for the turn’s own', async () => {
  const { standIn, clock, mover, next, lay, wait, untilLive } = await dealt();
  const own = standIn.hold((call) => isUpload(call) && call.body.content === undefined);
  await lay(mover);
  await standIn.until(() => own.hits);
  await untilLive(next);
  await lay(next);
  const second = standIn.hold(
    (call) => isUpload(call) && `${call.body.content}`.includes('Your turn'),
  );
  clock.advance(UPLOAD_LATE_MS - 200);
  own.lift();
  await standIn.until(() => second.hits);
  clock.advance(200);
  await untilLive(mover);
  second.lift();
  await wait(0);
});

test('a turn overtakes the late upload of the move before, and is restored without another', async () => {
  const { standIn, clock, mover, next, last, lay, hand, wait, untilLive, watch } = await dealt(3);
  const older = standIn.hold(
    (call) =>
      isUpload(call) &&
      standIn.world.tokens.find(call.params[1]!)?.action.user === last &&
      call.files[0]!.name === 'hand.png',
  );
  await lay(mover);
  await standIn.until(() => older.hits);
  await untilLive(next);
  await lay(next);
  clock.advance(UPLOAD_LATE_MS);
  await untilLive(last);
  const uploads = standIn.hold(isUpload, ALWAYS);
  const versions = watch(last);
  older.lift();
  await standIn.until(() => versions.length === 2);
  expect(playableOn(hand(last))).not.toEqual([]);
  uploads.lift();
  await wait(0);
  expect([laidOn(hand(last)), hand(last).content.includes(NOTE)]).toEqual([2, false]);
});

test('the first turn of a match is live before any picture is up', async () => {
  const club = await openClub();
  await club.type(club.ana, '/domino start rules:block');
  await club.press(club.ben, club.table(), 'Join');
  const uploads = club.standIn.hold(isUpload, ALWAYS);
  await club.ana.press(club.table(), 'Deal').answered;
  await club.standIn.until(() => uploads.hits === 3);
  club.clock.advance(UPLOAD_LATE_MS);
  await club.standIn.until(() => club.mover());
  uploads.lift();
  await club.wait(0);
  expect(club.hand(club.mover()!).attachments).toHaveLength(1);
});

async function atLesson() {
  const club = await openClub();
  const first = await club.type(club.ana, '/domino learn');
  const page = () => club.standIn.current(first)!;
  const tap = (label: string) => club.ana.press(page(), label).answered;
  return { ...club, page, tap, laid: laidOn(first) };
}

test('a lesson’s next step keeps the old picture in place, and says so until the new one is up', async () => {
  const { standIn, page, tap, laid, wait } = await atLesson();
  const upload = standIn.hold(isUpload);
  await tap('6|1');
  expect(page().content).toMatch(/Step 2 of.*Updating the picture…$/s);
  expect(laidOn(page())).toBe(laid);
  upload.lift();
  await wait(0);
  expect(page().content).toContain('Step 2 of');
  expect(page().content).not.toContain(NOTE);
  expect(laidOn(page())).toBeGreaterThan(laid);
});

test('a press that leaves the position as it is brings no note', async () => {
  const { standIn, page, tap, wait } = await atLesson();
  const upload = standIn.hold(isUpload);
  await tap('5|4');
  expect(page().content).toContain('❌');
  expect(page().content).not.toContain(NOTE);
  upload.lift();
  await wait(0);
});

test('a reply’s late upload leaves the text of a later press, and its note, alone', async () => {
  const { standIn, page, tap, wait, ana } = await atLesson();
  const upload = standIn.hold(isUpload);
  await tap('6|1');
  await standIn.until(() => upload.hits);
  await tap('Draw');
  const versions: Message[] = [];
  standIn.onMessage((message) => message.origin?.user === ana && versions.push(message));
  upload.lift();
  await wait(0);
  expect(versions.map(({ content }) => content.includes(NOTE))).toEqual([true, true, false]);
  for (const { content } of versions) expect(content).toContain('Step 3 of');
  expect(labels(page())).toContain('4|1');
});

test('a late picture does not stay on a screen that has none', async () => {
  const { standIn, page, tap, wait } = await atLesson();
  const upload = standIn.hold(isUpload);
  await tap('5|4');
  await standIn.until(() => upload.hits);
  await tap(labels(page()).at(-1)!);
  upload.lift();
  await wait(0);
  expect(labels(page())).toContainEqual(expect.stringContaining('Partners'));
  expect(page().attachments).toEqual([]);
});

test('when a reply’s upload fails, the old picture goes and so does the note', async () => {
  const { standIn, page, tap, wait } = await atLesson();
  standIn.fail(isUpload, { status: 503, ...ALWAYS });
  await tap('6|1');
  await wait(0);
  expect([page().attachments, page().content.includes(NOTE)]).toEqual([[], false]);
});

test('with Text only a turn passes by one plain call, while the table’s picture is still being painted', async () => {
  let painting: Promise<void> | undefined;
  const table = (scene) => Promise.resolve(painting).then(() => scribe.table(scene));
  const club = await openClub({ bot: { painter: { ...scribe, table } } });
  await club.deal('rules:block hand:all');
  const mover = club.mover()!;
  for (const user of [club.ana, club.ben]) {
    for (const label of ['More', /Text only/, 'Back'])
      await club.press(user, club.hand(user), label);
  }
  let finish = () => {};
  painting = new Promise((resolve) => {
    finish = resolve;
  });
  club.requests.length = 0;
  await mover.press(club.hand(mover), playableOn(club.hand(mover))[0]!).answered;
  await club.standIn.until(() => club.mover());
  expect([club.mover() === mover, club.requests.map(isUpload)]).toEqual([false, [false, false]]);
  finish();
  await club.wait(0);
  expect(club.requests.map(isUpload)).toEqual([false, false, true]);
});
