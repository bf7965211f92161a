import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { partitionOf } from '../../src/base/scope.ts';
import { dealRound } from '../../src/engine/deal/deal.ts';
import { advance } from '../../src/engine/play/apply.ts';
import { seatView } from '../../src/engine/view.ts';
import { wordsFor } from '../../src/words/languages.ts';
import { type Club, labels, openClub, sceneOf } from '../support/club.ts';
import { onEachStore } from '../support/each-store.ts';
import { rulesOf, seedOf } from '../support/games.ts';
import { inMemory } from '../support/in-memory.ts';

/** A rated win in three presses. */
async function forfeit(club: Club, winner, loser) {
  await club.deal('', [winner, loser]);
  await club.type(loser, '/domino leave');
  await club.confirm(winner, '/domino end');
}

async function everythingIn(database, scopeId) {
  const items = [];
  for await (const item of database.scan(partitionOf(scopeId), scopeId)) items.push(item);
  return JSON.stringify(items);
}

onEachStore((redisUrl) => {
  test.each(['en-US', 'de', 'nl', 'es-ES', 'pt-BR'])(
    'a match is recorded, replayed, voided and forgotten in %s',
    async (locale) => {
      const review = async (decisions) => ({
        choices: 1,
        judged: 1,
        mistakes: [{ index: 0, better: decisions[0].view.moves[0], winPercent: 12, points: 3 }],
      });
      const club = await openClub({
        redisUrl: redisUrl(),
        bot: { thinker: { review, close: async () => {} } },
      });
      const { ana, ben, mo } = club;
      const { buttons, records, admin, seats, notes, result: said } = wordsFor(locale);
      for (const user of [ana, ben, mo]) user.locale = locale;
      await club.type(mo, `/domino-admin language language:${locale}`);
      const lobby = await club.type(ana, '/domino start rules:block target:0');
      const sealed = await club.press(mo, await club.settings(mo), buttons.fairDeal);
      const [hash] = /[0-9a-f]{64}/.exec(sealed.content)!;
      await club.press(ben, lobby, buttons.join);
      await club.press(ana, lobby, buttons.deal);
      const result = await club.playOut();
      expect(result.content).toMatch(/\(\+\d+\)/);
      const more = await club.press(ana, result, buttons.more);
      expect((await club.press(ana, more, buttons.fairDeal)).content).toMatch(
        new RegExp(`${hash}[\\s\\S]*[0-9a-f]{64}`),
      );
      expect(result.content).toContain(said.ratings('').trim());

      expect(sceneOf(await club.press(ana, more, buttons.leaderboard)).rows).toHaveLength(2);
      expect(
        sceneOf(await club.type(ana, '/domino leaderboard rules:block period:month by:wins')).rows,
      ).toHaveLength(2);
      expect((await club.type(ana, '/domino leaderboard rules:dutch')).content).toContain(
        records.emptyBoard,
      );
      expect(
        sceneOf(await club.type(mo, `/domino stats player:<@${ana.id}>`)).ratings,
      ).toHaveLength(2);
      const tips = await club.press(ben, result, buttons.review);
      await club.press(ben, tips, buttons.more);
      expect(club.standIn.current(tips)!.content).toContain(records.gainPercent(12));
      expect((await club.press(mo, result, buttons.review)).content).toBe(records.notYours);

      const replay = await club.press(ben, await club.type(ben, '/domino history'), buttons.replay);
      expect(sceneOf(replay).hands.map((hand) => hand.tiles.length)).toEqual([7, 7]);
      await club.press(ben, replay, buttons.next);
      expect(sceneOf(club.standIn.current(replay)!).board).toHaveLength(1);
      await club.press(ben, replay, '»');
      expect(sceneOf(club.standIn.current(replay)!).board).toEqual(sceneOf(result).table.board);

      const forgetting = await club.type(ana, '/domino forget-me');
      await club.press(ana, forgetting, buttons.confirm);
      expect(club.standIn.current(forgetting)!.content).toBe(notes.forgotten);
      expect((await club.type(ben, '/domino history')).content).toContain(seats.forgotten);
      expect(sceneOf(await club.type(ben, '/domino leaderboard')).rows).toHaveLength(1);

      const [match] = (
        await club.done(mo.autocomplete(club.channel, '/domino-admin void match:Ben'))
      ).answer!.choices!;
      const voiding = await club.type(mo, `/domino-admin void match:${match!.value}`);
      await club.press(mo, voiding, buttons.confirm);
      expect(club.standIn.current(voiding)!.content).toContain(admin.voided);
      expect((await club.type(ben, '/domino leaderboard')).content).toContain(records.emptyBoard);
    },
  );
});

test('private messages follow the player’s language, and public ones the server’s', async () => {
  const club = await openClub();
  const where = club.standIn.addChannel({ guild: club.standIn.addGuild({ locale: 'nl' }) });
  const [de, nl, es] = ['de', 'nl', 'es-419'].map(wordsFor);
  club.ana.locale = 'de';
  club.ben.locale = 'es-419';
  await club.type(club.ana, '/domino start', where);
  await club.press(club.ben, club.table(where), nl!.buttons.join);
  await club.press(club.ana, club.table(where), nl!.buttons.deal);
  await club.step(undefined, where);
  expect(sceneOf(club.table(where)).boneyard.label).toBe(nl!.play.boneyard);
  expect(sceneOf(club.hand(club.ana, where)).table.boneyard.label).toBe('Talon');
  expect(labels(club.hand(club.ana, where))).toContain(de!.buttons.refresh);
  expect(labels(club.hand(club.ben, where))).toContain(es!.buttons.refresh);
});

test('the secret is in no message until the match ends, and neither is a replay', async () => {
  const club = await openClub();
  await club.deal('rules:block target:10 hand:3');
  const id = club.table().buttons[0]!.custom_id!.split(':')[1];
  for (const action of ['replay', 'review', 'download']) {
    const forged = {
      ...club.table(),
      buttons: [{ type: 2, style: 1, label: 'Peek', custom_id: `${action}:${id}` }],
    };
    expect((await club.pressStale(club.ana, forged, 'Peek')).content).toContain(
      'still being played',
    );
  }
  await club.more(club.ana, club.table(), 'Moves', 'Back');
  const proof = await club.more(club.ana, await club.playOut(), 'Fair deal');
  const [, secret] = /Key\W+(\w{64})/.exec(proof.content)!;
  const telling = club.requests
    .map(({ body }) => JSON.stringify(body ?? ''))
    .filter((body) => body.includes(secret!));
  expect(telling.length).toBeGreaterThan(0);
  for (const body of telling) expect(body).toContain(wordsFor('en-US').fair.opened);
});

test('two results that come at the same moment both count', async () => {
  const club = await openClub();
  const other = club.standIn.addChannel();
  await club.deal('', [club.ana, club.ben]);
  await club.deal('', [club.ana, club.cleo], other);
  await club.type(club.ben, '/domino leave');
  await club.type(club.cleo, '/domino leave', other);
  const questions = [
    await club.type(club.ana, '/domino end'),
    await club.type(club.ana, '/domino end', other),
  ];
  for (const end of questions.map((question) => club.ana.press(question, 'Confirm')))
    await club.done(end);
  expect((await club.type(club.ana, '/domino leaderboard')).content).toContain('2 wins in 2 games');
  const elsewhere = club.standIn.addChannel({ guild: club.standIn.addGuild() });
  expect((await club.type(club.ana, '/domino leaderboard', elsewhere)).content).toContain(
    'Nobody is listed',
  );
});

test('a tied block is recorded once, as a tie', async () => {
  const rules = rulesOf('block', { target: 0, hand: 2 });
  const tiesAtOnce = (seed) => {
    const round = dealRound(rules, seed);
    return (
      advance(rules, round, seatView(rules, round, round.turn).moves[0]!).result?.winners.length ===
      0
    );
  };
  const { secret } = range(1000)
    .map((n) => seedOf(n, 2))
    .find(tiesAtOnce)!;
  const club = await openClub({ bot: { chance: { hex: () => secret, below: () => HOUR_MS } } });
  await club.deal('rules:block target:0 hand:2');
  await club.step();
  expect(club.table().content).toMatch(/Blocked.*Level on \d+ pips?, so nobody scores/);
  expect((await club.type(club.ana, '/domino stats')).content).toMatch(/tied: 0 \/ 0 \/ 1$/m);
});

test('the leaderboard has pages, and always shows the asker’s own rank', async () => {
  const club = await openClub();
  const players = Array.from({ length: 12 }, (_, n) => club.standIn.addUser({ name: `P${n}` }));
  for (let n = 0; n < 10; n += 2) await forfeit(club, players[n], players[n + 1]);
  for (const _ of [1, 2]) await forfeit(club, players[10], players[11]);
  const board = await club.type(players[11]!, '/domino leaderboard');
  expect(sceneOf(board).asker).toMatchObject({ rank: 12, isAsker: true });
  expect(board.content).toContain('#12 **P11**');
  const mine = await club.press(players[10]!, board, 'Next');
  expect(mine.ephemeral).toBe(true);
  await club.press(players[10]!, mine, 'Next');
  expect(sceneOf(club.standIn.current(mine)!)).toMatchObject({
    rows: [{}, { rank: 12 }],
    asker: { rank: 1 },
  });
});

test('the lobby says when games between the same players are no longer rated', async () => {
  const club = await openClub();
  for (let wins = 0; wins < 10; wins++) await forfeit(club, club.ana, club.ben);
  const lobby = await club.type(club.ana, '/domino start');
  await club.press(club.ben, lobby, 'Join');
  expect(club.table().content).toContain('Unrated: you have played each other a lot');
});

test('a new season starts once, after a confirmation by someone who may', async () => {
  const club = await openClub();
  const { ana, mo } = club;
  await forfeit(club, ana, club.ben);
  await club.press(mo, await club.type(mo, '/domino-admin new-season'), 'Cancel');
  const asking = await club.type(mo, '/domino-admin new-season');
  const { permissions } = mo;
  mo.permissions = ana.permissions;
  expect((await club.press(mo, asking, 'Confirm')).content).toContain('Manage Server');
  expect((await club.type(ana, '/domino leaderboard')).content).toContain('1 win');
  mo.permissions = permissions;
  for (const _ of [1, 2]) await club.pressStale(mo, asking, 'Confirm');
  expect((await club.type(ana, '/domino leaderboard')).content).toMatch(
    /Season 2.*\n.*Nobody is listed/,
  );
});

test('forget-me leaves nothing of a player, even one who is at a table, and the others play on', async () => {
  const { database } = inMemory();
  const club = await openClub({ bot: { database } });
  const zoe = club.standIn.addUser({ name: 'Zoetrope' });
  await forfeit(club, club.ben, zoe);
  await club.deal('rules:block target:0', [zoe, club.ben]);
  await club.press(zoe, await club.type(zoe, '/domino forget-me'), 'Confirm');
  expect(await everythingIn(database, club.channel.guild.id)).not.toMatch(
    new RegExp(`${zoe.id}|zoetrope`, 'i'),
  );
  expect((await club.playOut([club.ben])).content).toMatch(
    /^## Ben wins[\s\S]*Former player did not stay/,
  );
  expect((await club.type(club.ben, '/domino stats')).content).toContain('tied: 2 / 0 / 0');
  expect(await everythingIn(database, club.channel.guild.id)).not.toContain(zoe.id);
});

test('a server’s data goes 30 days after the bot is removed', async () => {
  const { database } = inMemory();
  const club = await openClub({ bot: { database } });
  const { guild } = club.channel;
  await forfeit(club, club.ana, club.ben);
  await club.type(club.mo, '/domino-admin clock clock:fast');
  club.standIn.removeBot(guild);
  await club.settle();
  await club.wait(30 * DAY_MS - HOUR_MS);
  expect(await everythingIn(database, guild.id)).toContain(club.ana.id);
  for (const _ of [1, 2]) await club.wait(DAY_MS);
  expect(await everythingIn(database, guild.id)).toBe('[]');
});
