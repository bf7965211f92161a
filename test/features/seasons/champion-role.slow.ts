import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { MINUTE_MS } from '../../../src/base/clock.ts';
import { partitionOf } from '../../../src/base/scope.ts';
import { inviteLink } from '../../../src/platform/discord/permissions.ts';
import { type Role, rolesOf, type User } from '../../../src/playground/index.ts';
import { collect } from '../../support/stores.ts';
import { seasonsClub } from './club.ts';

const { ManageRoles, KickMembers, ManageMessages, ViewChannel } = PermissionFlagsBits;

async function rolesClub() {
  const club = await seasonsClub();
  const { standIn, channel, mo } = club;
  const roles = rolesOf(channel.guild);
  const permissions = ['ManageRoles'] as const;
  const [prize, other] = [roles.add({ name: 'Champion' }), roles.add({ name: 'Laurels' })];
  const staff = roles.add({ name: 'Staff', permissions, memberIds: [mo.id] });
  const own = roles.add({
    name: 'Bot',
    managed: true,
    permissions,
    memberIds: [standIn.applicationId],
  });
  return {
    ...club,
    ...{ roles, prize, other, staff, own },
    pick: (role?: Role) =>
      club.text(mo, `/domino-admin champion-role ${role ? `role:<@&${role.id}>` : ''}`),
    holders: (role = prize) =>
      standIn.users.filter(({ id }) => role.memberIds.has(id)).map(({ name }) => name),
    notices: () =>
      club
        .publicIn()
        .filter(({ content }) => !content.includes('is over'))
        .map(({ content }) => content),
    async crown(winner: User, loser: User) {
      const id = await club.win(winner, loser);
      await club.confirm('/domino-admin new-season');
      return id;
    },
  };
}

type RolesClub = Awaited<ReturnType<typeof rolesClub>>;

test('the role follows the title: through seasons, a void, unlisting, another role and off', async () => {
  const club = await rolesClub();
  const { ana, ben, cleo, dev, mo, prize, other } = club;
  await club.crown(ana, ben);
  expect(await club.pick(prize)).toContain(`holds <@&${prize.id}>`);
  expect(club.holders()).toEqual(['Ana']);
  await club.confirm('/domino-admin new-season');
  expect(club.holders()).toEqual(['Ana']);

  await club.type(mo, '/domino-admin seasons monthly:true');
  const shared = await club.win([ben, cleo], [ana, dev]);
  await club.pass(club.untilMonthEnd());
  expect(club.holders()).toEqual(['Ben', 'Cleo']);
  await club.type(mo, '/domino-admin unlist player:Ben');
  expect(club.holders()).toEqual(['Cleo']);
  await club.confirm(`/domino-admin void match:${shared}`);
  expect(club.holders()).toEqual(['Ana']);
  await club.pick(other);
  expect([club.holders(), club.holders(other)]).toEqual([[], ['Ana']]);
  expect(await club.pick()).toBe('### Champion’s role\nThe champion gets no role.');
  expect(club.holders(other)).toEqual([]);
});

test('picking refuses a role that is not safe to give, and only then asks for Manage Roles', async () => {
  const club = await rolesClub();
  const { roles, prize, staff, own, channel, standIn, mo } = club;
  await club.crown(club.ana, club.ben);
  const overwrite = (allow: bigint) => [{ id: prize.id, type: 0, allow: `${allow}`, deny: '0' }];
  async function whilst(subject: object, change: object) {
    const before = Object.fromEntries(Object.keys(change).map((key) => [key, subject[key]]));
    Object.assign(subject, change);
    const answer = await club.pick(prize);
    Object.assign(subject, before);
    return answer;
  }
  expect(await club.pick(roles.all[0])).toContain('Everyone has that role');
  expect(await club.pick(own)).toContain('belongs to a bot');
  expect(await club.pick(staff)).toContain('has powers');
  expect(await whilst(channel, { overwrites: overwrite(ManageMessages) })).toContain('has powers');
  expect(await whilst(prize, { position: 9 })).toContain('not below mine');
  expect(await whilst(prize, { position: staff.position })).toContain('not below your own');
  expect(await whilst(staff, { permissions: 0n })).toContain('You need the Manage Roles');
  const asksForRoles = (text: string) =>
    (BigInt(/permissions=(\d+)/.exec(text)![1]!) & ManageRoles) > 0n;
  expect(asksForRoles(await whilst(own, { permissions: 0n }))).toBe(true);
  expect(asksForRoles(inviteLink('1'))).toBe(false);
  standIn.fail('getGuild', { status: 503 });
  expect(await club.pick(prize)).toContain('try again');
  expect(await club.setting('champion-role')).toContain('gets no role');
  expect(club.requests.filter(({ route }) => route === 'addMemberRole')).toEqual([]);

  // The owner needs no role, and the prize may copy @everyone and open a lounge.
  Object.assign(roles, { ownerId: mo.id }).delete(staff);
  prize.permissions = roles.all[0]!.permissions;
  await whilst(channel, { overwrites: overwrite(ViewChannel) });
  expect(club.holders()).toEqual(['Ana']);
});

describe('a channel that is hidden from the bot may give the role any power', () => {
  function hideStaffRoom({ standIn, prize }: RolesClub) {
    const room = standIn.addChannel({ name: 'staff' });
    room.overwrites = [{ id: prize.id, type: 0, allow: `${ManageMessages}`, deny: '0' }];
    standIn.denyBot(room, 'ViewChannel');
    return room;
  }

  test('so the role is given only once a moderator has confirmed it', async () => {
    const club = await rolesClub();
    const { ana, ben, prize } = club;
    hideStaffRoom(club);
    await club.crown(ana, ben);
    expect(await club.pick(prize)).toContain('hidden from me');
    expect(club.holders()).toEqual([]);
    await club.confirm(`/domino-admin champion-role role:<@&${prize.id}>`);
    expect(club.holders()).toEqual(['Ana']);
    await club.crown(ben, ana);
    expect(club.holders()).toEqual(['Ben']);
  });

  test('so a role that nobody confirmed is held back, until the channel is deleted', async () => {
    const club = await rolesClub();
    await club.pick(club.prize);
    const room = hideStaffRoom(club);
    await club.crown(club.ana, club.ben);
    expect(club.holders()).toEqual([]);
    expect(club.notices()).toEqual([expect.stringContaining('hidden from me')]);
    club.standIn.deleteChannel(room);
    await club.pick(club.prize);
    expect(club.holders()).toEqual(['Ana']);
  });
});

describe('a refusal is told once, and shown in the settings', () => {
  const TROUBLES: [string, (club: RolesClub) => unknown, string[]][] = [
    ['has powers', ({ prize }) => Object.assign(prize, { permissions: KickMembers }), []],
    ['not below mine', ({ prize }) => Object.assign(prize, { position: 9 }), ['Ana']],
    ['I lack the Manage Roles', ({ own }) => Object.assign(own, { permissions: 0n }), ['Ana']],
    ['has been deleted', ({ roles, prize }) => [roles.delete(prize), prize.memberIds.clear()], []],
    ['have left', ({ roles, ben }) => roles.departedIds.add(ben.id), []],
    ['two-factor', ({ roles }) => Object.assign(roles, { demandsTwoFactor: true }), ['Ana']],
    [
      'Discord refused',
      ({ standIn }) => standIn.fail('addMemberRole', { error: 'missingPermissions', times: 2 }),
      [],
    ],
  ];

  test.each(TROUBLES)('%s', async (reason, trouble, holders) => {
    const club = await rolesClub();
    const { ana, ben, mo, prize } = club;
    await club.pick(prize);
    await club.crown(ana, ben);
    trouble(club);
    await club.crown(ben, ana);
    await club.type(mo, '/domino-admin unlist player:Ana');
    await club.pass(5 * MINUTE_MS);
    expect(club.holders()).toEqual(holders);
    expect(club.notices()).toEqual([
      expect.stringMatching(`give <@&${prize.id}> to <@${ben.id}>.*${reason}`),
    ]);
    expect(club.notices()[0]!.includes(`back from <@${ana.id}>`)).toBe(holders.length > 0);
    expect(
      club.publicIn().find(({ content }) => content.includes('I could not'))!.notified,
    ).toEqual([]);
    expect(await club.setting('champion-role')).toContain(reason);
  });
});

test('picking the role again finishes a move that was refused', async () => {
  const club = await rolesClub();
  const { ana, ben, prize, own } = club;
  await club.pick(prize);
  await club.crown(ana, ben);
  own.permissions = 0n;
  await club.crown(ben, ana);
  own.permissions = ManageRoles;
  await club.pick(prize);
  expect(club.holders()).toEqual(['Ben']);
  expect(await club.setting('champion-role')).not.toContain('Manage Roles');
});

test('a role whose giving was never confirmed is still taken back after a restart', async () => {
  const club = await rolesClub();
  const { ana, ben, standIn } = club;
  await club.pick(club.prize);
  standIn.fail('addMemberRole', { status: 500, applied: true });
  standIn.fail('removeMemberRole', { status: 503 });
  await club.crown(ana, ben);
  expect(club.holders()).toEqual(['Ana']);
  await club.crown(ben, ana);
  await club.restart(MINUTE_MS);
  await club.pass(MINUTE_MS);
  expect([club.holders(), club.notices()]).toEqual([['Ben'], []]);
});

test.each([false, true])(
  'forget-me leaves no id of a holder (Discord refuses: %s)',
  async (refuses) => {
    const club = await rolesClub();
    const { ana, ben, database, channel } = club;
    await club.pick(club.prize);
    await club.crown(ana, ben);
    club.roles.demandsTwoFactor = refuses;
    await club.confirm('/domino forget-me', ana);
    expect([club.holders(), club.notices().length]).toEqual(refuses ? [['Ana'], 1] : [[], 0]);
    const stored = JSON.stringify(await collect(database.scan(partitionOf(channel.guild.id), '')));
    expect([stored.includes(ben.id), stored.includes(ana.id)]).toEqual([true, false]);
  },
);
