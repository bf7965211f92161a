import type { ApiResponse } from './requests.ts';

const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyAttachments: [400, 30015, 'Maximum number of attachments in a message reached (10)'],
  tooLarge: [413, 40005, 'Request entity too large'],
  messageInForum: [400, 40058, 'Cannot send a message in a forum channel'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [
    400,
    40094,
    'This interaction has hit the maximum number of follow up messages',
  ],
  noUserAgent: [403, 40333, 'internal network error'],
  missingAccess: [403, 50001, 'Missing Access'],
  notAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  removesEntryPoint: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation.",
  ],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  invalidWebhookToken: [401, 50027, 'Invalid Webhook Token'],
  invalidRole: [400, 50028, 'Invalid Role'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  twoFactorRequired: [403, 60003, 'Two factor is required for this operation'],
  threadLocked: [403, 160005, 'Thread is locked'],
  blockedByAutoMod: [400, 200000, 'Message was blocked by automatic moderation'],
  uploadsRestricted: [403, 400001, 'Access to file uploads has been limited for this guild'],
} as const;

export type ErrorName = keyof typeof ERRORS;

/** One of Discord's error answers. */
export class Refusal implements ApiResponse {
  readonly status: number;
  readonly headers = {};
  readonly body: { code: number; message: string; errors?: object };

  constructor(name: ErrorName, errors?: object) {
    const [status, code, message] = ERRORS[name];
    this.status = status;
    this.body = errors ? { code, message, errors } : { code, message };
  }
}

export interface Flaw {
  readonly path: readonly PropertyKey[];
  readonly code: string;
  readonly message: string;
}

interface ErrorTree {
  [key: string]: ErrorTree | { code: string; message: string }[];
}

/** Error 50035, whose `errors` mirrors the shape of the request. */
export function invalidBody(...flaws: readonly Flaw[]): Refusal {
  const root: ErrorTree = {};
  for (const { path, code, message } of flaws) {
    let node = root;
    for (const key of path.map(String)) {
      node[key] ??= {};
      node = node[key] as ErrorTree;
    }
    node._errors = [...(Array.isArray(node._errors) ? node._errors : []), { code, message }];
  }
  return new Refusal('invalidBody', root);
}

export function errorCodeOf({ status, body }: ApiResponse): number | undefined {
  return status >= 400 ? (body as { code?: number } | undefined)?.code : undefined;
}
