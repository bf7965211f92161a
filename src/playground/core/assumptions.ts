/** What the stand-in takes to be true of Discord without proof, and what it does when told otherwise. */
export const ASSUMPTIONS = [
  /** Broken: an edit that uploads to an ephemeral message is refused. */
  'ephemeralUploads',
  /** Broken: an edit of an ephemeral message that has left the screen is refused. */
  'editsAfterDismissal',
  /** Broken: a follow-up is refused once the original response is deleted. */
  'followUpsAfterDeletion',
  /** Broken: no follow-up shows "Original message was deleted". */
  'deletedHeader',
  /** Broken: a follow-up to an ephemeral original is ephemeral, whatever its flags. */
  'publicFollowUps',
  /** Broken: a mention highlights a message and notifies nobody. */
  'mentionsNotify',
  /** Broken: the nonce of a post with a file is ignored. */
  'noncesWithUploads',
  /** Broken: no thread can be started, whatever the bot's permissions. */
  'threads',
  /** Broken: a first response that rewrites a message drops its files unless it lists them. */
  'updatesKeepFiles',
] as const;

export type Assumption = (typeof ASSUMPTIONS)[number];
