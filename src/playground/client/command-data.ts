import { type CommandOption, OPTION } from '../core/command-schema.ts';
import type { Account, Channel, Member } from '../core/model.ts';
import { channelPayload, memberPayload, userPayload } from '../core/payloads.ts';
import { EVERYONE } from '../core/permissions.ts';
import { rolePayload, rolesIn } from '../core/roles.ts';
import { lengthOf } from '../core/schema.ts';
import type { World } from '../core/world.ts';
import { type CommandLine, type Field, isCalled, nameIn } from './command-line.ts';
import { ClientRefusal } from './refusal.ts';

export interface Typist {
  readonly world: World;
  readonly member: Member;
  readonly channel: Channel;
}

type Value = string | number | boolean;

/** Those whom a client offers in a channel. */
export function accountsIn(world: World, { guild, recipients }: Channel): Account[] {
  const hasBot = guild ? guild.hasBot : recipients?.length === 1;
  return [...(recipients ?? world.members.values()), ...(hasBot ? [world.bot] : [])];
}

export function channelsFor(
  { channel_types }: Pick<CommandOption, 'channel_types'>,
  { guild }: Channel,
): Channel[] {
  return [...(guild?.channels ?? [])].filter(
    ({ type }) => !channel_types || channel_types.includes(type),
  );
}

function refuse({ name }: CommandOption, expected: string): never {
  throw new ClientRefusal(`The option "${name}" takes ${expected}.`);
}

function bounds(min: number | null | undefined, max: number | null | undefined): string {
  return `${min == null ? '' : ` from ${min}`}${max == null ? '' : ` up to ${max}`}`;
}

function numberOf({ option, text }: Field): number {
  const { type, min_value, max_value } = option;
  const value = Number(text);
  const whole = type === OPTION.integer;
  const valid = whole ? Number.isSafeInteger(value) : Number.isFinite(value);
  if (valid && value >= (min_value ?? value) && value <= (max_value ?? value)) return value;
  return refuse(option, `a ${whole ? 'whole ' : ''}number${bounds(min_value, max_value)}`);
}

function stringOf({ option, text }: Field): string {
  const { min_length, max_length } = option;
  const length = lengthOf(text);
  if (length >= (min_length ?? 1) && length <= (max_length ?? 6000)) return text;
  return refuse(option, `text of a length${bounds(min_length, max_length ?? 6000)}`);
}

/** Finds a person, role or channel by mention, id or name. */
function idAmong(all: readonly { id: string; name: string }[], text: string): string | undefined {
  const id = text.replace(/^<[@#][!&]?(\d+)>$/, '$1');
  const names = [text, text.replace(/^[@#]/, '')].map((name) => name.toLowerCase());
  return all.find((one) => one.id === id || names.includes(one.name.toLowerCase()))?.id;
}

function valueIn(field: Field, { world, member, channel }: Typist): Value {
  const { option, text } = field;
  if (!text) return refuse(option, 'a value');
  if (option.choices?.length) {
    const choice =
      option.choices.find(({ value }) => String(value).toLowerCase() === text.toLowerCase()) ??
      option.choices.find((one) => isCalled(one, text, member.locale));
    const names = option.choices.map((one) => nameIn(member.locale, one));
    return choice?.value ?? refuse(option, `one of: ${names.join(', ')}`);
  }
  switch (option.type) {
    case OPTION.string:
      return stringOf(field);
    case OPTION.integer:
    case OPTION.number:
      return numberOf(field);
    case OPTION.boolean:
      return /^(true|false)$/i.test(text) ? /^t/i.test(text) : refuse(option, 'True or False');
    case OPTION.user:
      return (
        idAmong(accountsIn(world, channel), text) ??
        refuse(option, channel.guild ? 'a member of this server' : 'someone in this chat')
      );
    case OPTION.role:
      return idAmong(rolesIn(channel.guild), text) ?? refuse(option, 'a role');
    case OPTION.channel:
      return idAmong(channelsFor(option, channel), text) ?? refuse(option, 'a channel');
    default:
      return refuse(option, 'a kind of value that the stand-in lacks');
  }
}

/** The fields of a line. As in Discord, unnamed text goes to the first free option. */
function fieldsOf({ leaf, loose, fields }: CommandLine): readonly Field[] {
  const twice = fields.find((a, at) => fields.findIndex((b) => b.option === a.option) !== at);
  if (twice) throw new ClientRefusal(`The option "${twice.option.name}" is given twice.`);
  if (!loose) return fields;
  const option = leaf.options?.find((one) => !fields.some((field) => field.option === one));
  if (option && !/^\p{L}\S*:/u.test(loose)) return [{ option, text: loose, start: 0 }, ...fields];
  throw new ClientRefusal(`This command has no option "${loose.split(':')[0]}".`);
}

function resolved(
  values: readonly { type: number; value: Value }[],
  typist: Typist,
): object | undefined {
  const { world, member } = typist;
  const all: Record<string, Record<string, object>> = {};
  for (const { type, value } of values) {
    const id = String(value);
    const channel = type === OPTION.channel && world.channels.get(id);
    const role = type === OPTION.role && rolesIn(typist.channel.guild).find((one) => one.id === id);
    if (role) all.roles = { ...all.roles, [id]: rolePayload(role) };
    else if (channel) {
      const permissions = String(member.permissions);
      all.channels = { ...all.channels, [id]: { ...channelPayload(channel), permissions } };
    } else if (type === OPTION.user) {
      const account = world.members.get(id) ?? { ...world.bot, permissions: EVERYONE };
      const permissions = String(account.permissions);
      all.users = { ...all.users, [id]: userPayload(account) };
      if (typist.channel.guild)
        all.members = { ...all.members, [id]: { ...memberPayload(account), permissions } };
    }
  }
  return Object.keys(all).length ? all : undefined;
}

/** A select of people, roles or channels resolves its values as the option of that kind does. */
export const resolvedPicks = (
  kind: keyof typeof OPTION,
  ids: readonly string[],
  typist: Typist,
): object | undefined =>
  resolved(
    ids.map((value) => ({ type: OPTION[kind], value })),
    typist,
  );

function nest({ command, branches }: CommandLine, values: readonly object[]): object {
  const options = branches.reduceRight<readonly object[]>(
    (inner, { name, type }) => [{ name, type, options: inner }],
    values,
  );
  return { id: command.id, name: command.name, type: 1, ...(options.length > 0 && { options }) };
}

function entry({ option }: Field, value: Value): { name: string; type: number; value: Value } {
  return { name: option.name, type: option.type, value };
}

/** An interaction's `data` for a line, which is checked as Discord's client checks it. */
export function commandData(line: CommandLine, typist: Typist): object {
  const fields = fieldsOf(line);
  const missing = line.leaf.options?.find(
    (option) => option.required && !fields.some((field) => field.option === option),
  );
  if (missing) throw new ClientRefusal(`The option "${missing.name}" is required.`);
  const values = fields.map((field) => entry(field, valueIn(field, typist)));
  return { ...nest(line, values), resolved: resolved(values, typist) };
}

/** The same for a half-typed line, whose focused option travels as raw text. */
export function autocompleteData(line: CommandLine, focused: Field, typist: Typist): object {
  const others = line.fields.filter((field) => field !== focused && field.text);
  return nest(line, [
    ...others.map((field) => entry(field, valueIn(field, typist))),
    { ...entry(focused, focused.text), focused: true },
  ]);
}
