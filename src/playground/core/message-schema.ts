import { z } from 'zod';
import { component } from './component-schema.ts';
import { flaw, lengthOf, snowflake, text } from './schema.ts';

export const FLAGS = {
  noEmbeds: 4,
  ephemeral: 64,
  loading: 128,
  silent: 4096,
  componentsV2: 32768,
} as const;

const url = text(1, 2048).nullish();

const embed = z.strictObject({
  type: z.string().nullish(),
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url,
  timestamp: z.string().nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  footer: z.strictObject({ text: text(1, 2048), icon_url: url }).nullish(),
  author: z.strictObject({ name: text(1, 256), url, icon_url: url }).nullish(),
  image: z.strictObject({ url }).nullish(),
  thumbnail: z.strictObject({ url }).nullish(),
  fields: z
    .array(
      z.strictObject({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().nullish() }),
    )
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

function sizeOf({ title, description, footer, author, fields }: Embed): number {
  const inFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return lengthOf([title, description, footer?.text, author?.name, ...inFields].join(''));
}

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    flaw('MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE', 'A parsed kind cannot also list its ids.'),
  );

const attachment = z.strictObject({
  id: z.union([snowflake, z.int().min(0)]),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
  title: text(0, 1024).nullish(),
  waveform: z.string().nullish(),
  duration_secs: z.number().nullish(),
});

export const messageBody = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine(
      (embeds) => embeds.reduce((sum, one) => sum + sizeOf(one), 0) <= 6000,
      flaw('MAX_EMBED_SIZE_EXCEEDED', 'Embed size exceeds maximum size of 6000'),
    )
    .nullish(),
  components: z.array(component).nullish(),
  attachments: z.array(attachment).max(10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  message_reference: z
    .looseObject({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() })
    .nullish(),
  flags: z.int().min(0).nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  tts: z.boolean().nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;
