import { z } from 'zod';
import type { Database, UserRef } from '../../platform/store/index.ts';
import { inScope, StoredDocument } from '../../platform/store/index.ts';

const switchedOff = new StoredDocument<UserRef, true>({
  name: 'switch for invitations',
  key: ({ userId }) => `challenges-off:${userId}`,
  schema: z.literal(true),
});

/** Whether a person has turned off invitations and challenges in a scope. */
export type InvitationSwitch = ReturnType<typeof invitationSwitch>;

export const invitationSwitch = (database: Database) => ({
  isOff: async (scopeId: string, userId: string): Promise<boolean> =>
    (await switchedOff.load(database, { scopeId, userId })) ?? false,
  setOff: (scopeId: string, userId: string, isOff: boolean): Promise<void> =>
    inScope(database, scopeId, (tx) => switchedOff.write(tx, { scopeId, userId }, isOff || null)),
});
