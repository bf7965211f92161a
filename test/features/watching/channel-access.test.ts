import { OverwriteType, PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { channelsSeenBy } from '../../../src/features/watching/channel-access.ts';

const VIEW = `${PermissionFlagsBits.ViewChannel}`;
const allow = (id: string) => ({ id, type: OverwriteType.Role, allow: VIEW, deny: '0' });
const deny = (id: string) => ({ id, type: OverwriteType.Role, allow: '0', deny: VIEW });

const serverWith = (everyone: string) => ({
  id: 'all',
  roles: [
    { id: 'all', permissions: everyone },
    { id: 'member', permissions: VIEW },
    { id: 'staff', permissions: '0' },
    { id: 'muted', permissions: '0' },
    { id: 'admin', permissions: `${PermissionFlagsBits.Administrator}` },
  ],
  channels: [
    { id: 'games' },
    { id: 'staff-room', permission_overwrites: [deny('all'), allow('staff')] },
    { id: 'quiet', permission_overwrites: [allow('staff'), deny('muted')] },
    { id: 'surprise', permission_overwrites: [allow('staff'), deny('ana')] },
    { id: 'ticket', permission_overwrites: [deny('all'), allow('ana')] },
  ],
});

test.each([
  ['ben', [], VIEW, 'games quiet surprise'],
  ['ben', ['muted'], VIEW, 'games surprise'],
  ['ben', ['muted', 'staff'], VIEW, 'games staff-room quiet surprise'],
  ['ana', ['staff'], VIEW, 'games staff-room quiet ticket'],
  ['ben', [], '0', ''],
  ['ben', ['member'], '0', 'games quiet surprise'],
  ['ana', ['admin'], '0', 'games staff-room quiet surprise ticket'],
])('%s with the roles %j, where everyone has %s, sees: %s', (id, roleIds, everyone, seen) => {
  expect([...channelsSeenBy({ id, roleIds }, serverWith(everyone))].join(' ')).toBe(seen);
});
