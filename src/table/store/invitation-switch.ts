import { z } from 'zod';
import type { Database } from '../../platform/store/database.ts';
import type { UserRef } from '../../platform/store/document.ts';
import { StoredDocument } from '../../platform/store/document.ts';
import { inScope } from '../../platform/store/transaction.ts';

const switchedOff = new StoredDocument<UserRef, true>({
  name: 'switch for invitations',
  key: ({ userId }) => `challenges-off:${userId}`,
  schema: z.literal(true),
});

/** Whether a person has turned off invitations and challenges in a scope. */
export interface InvitationSwitch {
  isOff(scopeId: string, userId: string): Promise<boolean>;
  setOff(scopeId: string, userId: string, isOff: boolean): Promise<void>;
}

export const invitationSwitch = (database: Database): InvitationSwitch => ({
  isOff: async (scopeId, userId) =>
    (await switchedOff.load(database, { scopeId, userId })) ?? false,
  setOff: (scopeId, userId, isOff) =>
    inScope(database, scopeId, (tx) => switchedOff.write(tx, { scopeId, userId }, isOff || null)),
});
