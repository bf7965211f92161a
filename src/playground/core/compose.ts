import { type AnyComponent, flatten, type Select } from './component-schema.ts';
import { type Flaw, invalidBody, Refusal } from './errors.ts';
import type { Ids } from './ids.ts';
import { FLAGS, type MessageBody } from './message-schema.ts';
import type { Attachment, Contents } from './model.ts';
import type { Upload } from './requests.ts';
import { allDistinct, lengthOf } from './schema.ts';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

export const BLANK: Contents = {
  content: '',
  embeds: [],
  components: [],
  buttons: [],
  selects: [],
  attachments: [],
  flags: 0,
  mentions: [],
};

const CONTENT_TYPES = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['webp', 'image/webp'],
  ['json', 'application/json'],
  ['txt', 'text/plain'],
]);

interface Draft {
  readonly body: MessageBody;
  readonly files: readonly Upload[];
  /** The flags that this route lets a request set. */
  readonly allowedFlags: number;
  /** Whether @everyone and roles ping when `allowed_mentions` is left out. */
  readonly parsesAll: boolean;
}

/** Applies a request to a message, or to `BLANK` for a new one: absent keeps, null clears. */
export function compose(before: Contents, draft: Draft, ids: Ids): Contents | Refusal {
  const { body, allowedFlags } = draft;
  if ((body.flags ?? 0) & ~(allowedFlags | before.flags)) {
    return invalidBody({ path: ['flags'], code: 'INVALID_FLAGS', message: 'Not allowed here' });
  }
  const attachments = attach(before.attachments, draft, ids);
  if (attachments instanceof Refusal) return attachments;
  const components = body.components === undefined ? before.components : (body.components ?? []);
  const parts = flatten(components);
  const content = body.content === undefined ? before.content : (body.content ?? '').trim();
  const displayed = parts.map((part) => (part.type === 10 ? part.content : '')).join('');
  const contents: Contents = {
    content,
    embeds: body.embeds === undefined ? before.embeds : (body.embeds ?? []),
    components,
    buttons: parts.filter((part) => part.type === 2),
    selects: parts.filter((part): part is Select => 'custom_id' in part && part.type !== 2),
    attachments,
    flags: (before.flags & ~FLAGS.loading) | (body.flags ?? 0),
    mentions: mentionsIn(content + displayed, draft),
  };
  if (!content && !contents.embeds.length && !components.length && !attachments.length) {
    return new Refusal('emptyMessage');
  }
  const flaw = layoutFlaw(contents, parts, displayed) ?? referenceFlaw(contents, parts);
  return flaw ? invalidBody(flaw) : contents;
}

/** With a list, `attachments` is all that remains; without one, uploads are appended. */
function attach(old: readonly Attachment[], draft: Draft, ids: Ids): Attachment[] | Refusal {
  const { body, files } = draft;
  if (files.some((file) => file.data.length > MAX_FILE_BYTES)) return new Refusal('tooLarge');
  const listed = new Map(body.attachments?.map((entry) => [String(entry.id), entry]));
  const slots = files.map((file, index) => file.key?.match(/\d+/)?.[0] ?? String(index));
  const kept = old.filter(({ id }) => body.attachments === undefined || listed.has(id));
  const known = [...slots, ...kept.map(({ id }) => id)].filter((id) => listed.has(id));
  if (known.length !== (body.attachments?.length ?? 0)) {
    const message = 'Each entry must name a different upload or existing attachment';
    return invalidBody({ path: ['attachments'], code: 'ATTACHMENT_NOT_FOUND', message });
  }
  if (kept.length + files.length > 10) return new Refusal('tooManyAttachments');
  const added = files.map(({ name, data }, index) => {
    const entry = listed.get(slots[index] ?? '');
    const filename = entry?.filename ?? name;
    const extension = filename.slice(filename.lastIndexOf('.') + 1).toLowerCase();
    const contentType = CONTENT_TYPES.get(extension) ?? 'application/octet-stream';
    const description = entry?.description ?? undefined;
    return { id: ids.next(), filename, description, contentType, data };
  });
  return [...kept, ...added];
}

function layoutFlaw(
  contents: Contents,
  parts: AnyComponent[],
  displayed: string,
): Flaw | undefined {
  const flaw = (code: string, message: string): Flaw => ({ path: ['components'], code, message });
  const customIds = [...contents.buttons, ...contents.selects].map((control) => control.custom_id);
  if (!allDistinct(customIds.filter(Boolean))) {
    return flaw('COMPONENT_CUSTOM_ID_DUPLICATED', 'Component custom id cannot be duplicated');
  }
  if (!allDistinct(parts.map((part) => part.id).filter(Boolean))) {
    return flaw('COMPONENT_ID_DUPLICATED', 'Component id cannot be duplicated');
  }
  if (contents.flags & FLAGS.componentsV2) {
    if (contents.content || contents.embeds.length) {
      return flaw('MESSAGE_CANNOT_USE_LEGACY_FIELDS', 'Components V2 excludes content and embeds');
    }
    if (parts.length > 40) return flaw('COMPONENT_MAX_TOTAL_EXCEEDED', 'At most 40 components');
    if (lengthOf(displayed) > 4000) {
      return flaw('COMPONENT_DISPLAYABLE_TEXT_SIZE_EXCEEDED', 'At most 4000 characters of text');
    }
  } else if (contents.components.some(({ type }) => type !== 1)) {
    return flaw('UNION_TYPE_CHOICES', 'Only action rows, unless the Components V2 flag is set');
  } else if (contents.components.length > 5) {
    return flaw('BASE_TYPE_MAX_LENGTH', 'Must be 5 or fewer in length.');
  }
  return undefined;
}

function referenceFlaw(contents: Contents, parts: AnyComponent[]): Flaw | undefined {
  const urls = contents.embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  for (const part of parts) {
    if (part.type === 11) urls.push(part.media.url);
    if (part.type === 12) urls.push(...part.items.map(({ media }) => media.url));
    if (part.type === 13) urls.push(part.file.url);
  }
  const present = contents.attachments.map(({ filename }) => `attachment://${filename}`);
  const missing = urls.find((url) => url?.startsWith('attachment://') && !present.includes(url));
  if (!missing) return undefined;
  return { path: ['attachments'], code: 'ATTACHMENT_NOT_FOUND', message: `No file for ${missing}` };
}

/** Markdown is no shield: an escaped or quoted mention pings too, unless `allowed_mentions` says no. */
export function mentionsIn(text: string, draft: Pick<Draft, 'body' | 'parsesAll'>): string[] {
  if (!text.includes('@')) return [];
  const { parse, users, roles } = draft.body.allowed_mentions ?? {
    parse: draft.parsesAll ? ['users', 'roles', 'everyone'] : ['users'],
  };
  const found = new Set<string>();
  for (const [, user, role] of text.matchAll(/<@!?(\d+)>|<@&(\d+)>|@everyone|@here/g)) {
    if (user && (parse?.includes('users') || users?.includes(user))) found.add(user);
    if (role && (parse?.includes('roles') || roles?.includes(role))) found.add(`&${role}`);
    if (!user && !role && parse?.includes('everyone')) found.add('everyone');
  }
  return [...found];
}
