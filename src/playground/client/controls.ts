import {
  CHANNEL_SELECT,
  LINK_STYLE,
  ROLE_SELECT,
  type Select,
  USER_SELECT,
} from '../core/component-schema.ts';
import type { Message } from '../core/model.ts';
import { rolesIn } from '../core/roles.ts';
import { accountsIn, channelsFor, resolvedPicks, type Typist } from './command-data.ts';
import { ClientRefusal } from './refusal.ts';

/** The whole text of a control, or a pattern in it. */
export type Label = string | RegExp;

function fits(label: Label, text: string | null | undefined): boolean {
  if (!text) return false;
  return typeof label === 'string' ? text === label : label.test(text);
}

export function buttonData({ buttons }: Message, wanted: Label): object {
  const labelled = buttons.filter(({ label, emoji }) => fits(wanted, label ?? emoji?.name));
  const button =
    buttons.find(({ custom_id }) => custom_id === wanted) ??
    labelled.find(({ disabled }) => !disabled) ??
    labelled[0];
  if (!button) {
    const labels = buttons.map(({ label, emoji }) => label ?? emoji?.name).join(', ');
    throw new ClientRefusal(`There is no button "${wanted}" among: ${labels || 'none'}.`);
  }
  if (button.disabled) throw new ClientRefusal(`The button "${wanted}" is disabled.`);
  if (button.style === LINK_STYLE) throw new ClientRefusal(`The button "${wanted}" is a link.`);
  return { component_type: 2, custom_id: button.custom_id };
}

type Option = Extract<Select, { type: 3 }>['options'][number];

const KINDS = {
  [USER_SELECT]: 'user',
  [ROLE_SELECT]: 'role',
  [CHANNEL_SELECT]: 'channel',
} as const;

/** A user select offers whoever is in the channel, and the others what is in its server. */
export function optionsOf(select: Select, { world, channel }: Typist): Option[] {
  if (select.type === 3) return select.options;
  if (select.type !== USER_SELECT) {
    const all = select.type === ROLE_SELECT ? rolesIn(channel.guild) : channelsFor(select, channel);
    return all.map(({ id, name }) => ({ label: name, value: id }));
  }
  return accountsIn(world, channel).map(({ id, name, nick }) => ({
    label: nick ?? name,
    value: id,
    default: select.default_values?.some((chosen) => chosen.id === id),
  }));
}

/** `keptIn` gives what a menu still shows. A menu that takes several sends that again. */
export function selectData(
  { selects }: Message,
  typist: Typist,
  wanted: readonly Label[],
  menu: Label | undefined,
  keptIn: (customId: string) => readonly string[] | undefined,
): { component_type: number; custom_id: string; values: string[] } {
  const candidates = selects
    .filter(
      ({ custom_id, placeholder }) => !menu || fits(menu, custom_id) || fits(menu, placeholder),
    )
    .map((select) => {
      const options = optionsOf(select, typist);
      const chosen = wanted.map(
        (one) =>
          options.find(({ value }) => value === one) ??
          options.find(({ label }) => fits(one, label)),
      );
      return { select, values: chosen.flatMap((option) => option?.value ?? []) };
    })
    .filter(({ values }) => values.length === wanted.length);
  const [found] = candidates;
  if (!found || candidates.length > 1) {
    throw new ClientRefusal(
      `${found ? 'More than one' : 'No'} menu offers "${wanted.join(', ')}".`,
    );
  }
  const { select } = found;
  if (select.disabled) throw new ClientRefusal('That menu is disabled.');
  const [min, max] = [select.min_values ?? 1, select.max_values ?? 1];
  const kept = keptIn(select.custom_id) ?? [];
  if (found.values.length > 0 && found.values.every((value) => kept.includes(value)))
    throw new ClientRefusal('That menu already shows this choice, so nothing is sent.');
  const adds = max > 1 && found.values.length > 0;
  const values = adds ? [...new Set([...kept, ...found.values])] : found.values;
  if (values.length < min || values.length > max) {
    throw new ClientRefusal(`That menu takes ${min} to ${max} options.`);
  }
  const resolved = select.type !== 3 && {
    resolved: resolvedPicks(KINDS[select.type], values, typist) ?? {},
  };
  return { component_type: select.type, custom_id: select.custom_id, values, ...resolved };
}
