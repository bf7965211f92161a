import { z } from 'zod';
import { allDistinct, flaw, text } from './schema.ts';

// biome-ignore lint/complexity/useRegexLiterals: Node 20 has the v flag, the compiler target not
const EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');
export const LINK_STYLE = 5;
export const USER_SELECT = 5;
export const ROLE_SELECT = 6;
export const CHANNEL_SELECT = 8;

const id = z.int().min(0).nullish();

// The stand-in's application owns no custom emoji, so an id can only be a deleted one's.
const emoji = z
  .strictObject({ name: text(1, 32), id: z.string().nullish(), animated: z.boolean().nullish() })
  .refine(
    ({ id, name }) => !id && (EMOJI.test(name) || EMOJI.test(`${name}\uFE0F`)),
    flaw('COMPONENT_INVALID_EMOJI', 'Invalid emoji'),
  );

const button = z
  .strictObject({
    type: z.literal(2),
    id,
    style: z.literal([1, 2, 3, 4, LINK_STYLE]),
    label: text(0, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: text(1, 100).optional(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\//)
      .optional(),
    disabled: z.boolean().nullish(),
  })
  .refine(
    ({ label, emoji }) => label?.trim() || emoji,
    flaw('BUTTON_COMPONENT_LABEL_REQUIRED', 'A label or an emoji is required'),
  )
  .refine(
    ({ style, url, custom_id }) => (style === LINK_STYLE ? url && !custom_id : custom_id && !url),
    flaw('BUTTON_COMPONENT_INVALID', 'A link button takes a url, any other a custom id'),
  );

const selectOption = z.strictObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

const menu = {
  id,
  custom_id: text(1, 100),
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: z.boolean().nullish(),
};

const userSelect = z
  .strictObject({
    ...menu,
    type: z.literal(USER_SELECT),
    default_values: z
      .array(z.strictObject({ id: z.string().regex(/^\d+$/), type: z.literal('user') }))
      .nullish(),
  })
  .refine(
    ({ default_values, min_values, max_values }) =>
      (min_values ?? 1) <= (default_values?.length || (max_values ?? 1)) &&
      (default_values?.length ?? 0) <= (max_values ?? 1),
    flaw('SELECT_COMPONENT_INVALID', 'Default values must fit min_values and max_values'),
  );

const serverSelect = z.strictObject({
  ...menu,
  type: z.literal([ROLE_SELECT, CHANNEL_SELECT]),
  channel_types: z.array(z.int()).nullish(),
});

const select = z
  .strictObject({
    ...menu,
    type: z.literal(3),
    options: z.array(selectOption).min(1).max(25),
  })
  .refine(
    ({ options }) => allDistinct(options.map((option) => option.value)),
    flaw('SELECT_COMPONENT_OPTION_VALUE_DUPLICATED', 'The specified option value is already used'),
  )
  .refine(
    ({ options, min_values, max_values }) =>
      (min_values ?? 1) <= (max_values ?? 1) &&
      (max_values ?? 1) <= options.length &&
      options.filter((option) => option.default).length <= (max_values ?? 1),
    flaw('SELECT_COMPONENT_INVALID', 'Options and defaults must fit min_values and max_values'),
  );

const row = z.strictObject({
  type: z.literal(1),
  id,
  components: z
    .array(z.discriminatedUnion('type', [button, select, userSelect, serverSelect]))
    .min(1)
    .max(5)
    .refine(
      (controls) => controls.length === 1 || controls.every(({ type }) => type === 2),
      flaw('COMPONENT_LAYOUT_WIDTH_EXCEEDED', 'The specified component exceeds the maximum width'),
    ),
});

const spoiler = z.boolean().nullish();
const media = z.strictObject({ url: text(1, 2048) });
const picture = { media, description: text(0, 1024).nullish(), spoiler };
const textDisplay = z.strictObject({ type: z.literal(10), id, content: text(1, 4000) });
const thumbnail = z.strictObject({ type: z.literal(11), id, ...picture });

const blocks = [
  row,
  textDisplay,
  z.strictObject({
    type: z.literal(9),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  z.strictObject({
    type: z.literal(12),
    id,
    items: z.array(z.strictObject(picture)).min(1).max(10),
  }),
  z.strictObject({
    type: z.literal(13),
    id,
    file: z.strictObject({ url: z.string().startsWith('attachment://') }),
    spoiler,
  }),
  z.strictObject({
    type: z.literal(14),
    id,
    divider: z.boolean().nullish(),
    spacing: z.literal([1, 2]).nullish(),
  }),
] as const;

const container = z.strictObject({
  type: z.literal(17),
  id,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler,
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
});

export const component = z.discriminatedUnion('type', [...blocks, container]);

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof select | typeof userSelect | typeof serverSelect>;
export type Component = z.infer<typeof component>;
export type AnyComponent = Component | Button | Select | z.infer<typeof thumbnail>;

/** Every component at any depth, parents first. */
export function flatten(parts: readonly AnyComponent[], all: AnyComponent[] = []): AnyComponent[] {
  for (const part of parts) {
    all.push(part);
    if ('components' in part) flatten(part.components, all);
    if ('accessory' in part) all.push(part.accessory);
  }
  return all;
}
