import { at } from '../src/base/list.ts';
import { bindingsOf } from '../src/bot/presses.ts';
import { FEATURES } from '../src/cli/features.ts';
import { runnablesFor } from '../src/playground/client/command-line.ts';
import { bitsOf } from '../src/playground/core/permissions.ts';
import type { Interaction } from '../src/playground/index.ts';
import { pick } from '../test/support/games.ts';
import type { Group } from './latency/group.ts';

export const GAMES = [
  'rules:block hand:3',
  'rules:partnership hand:2 target:20 computers:2',
  'rules:draw hand:3 target:30',
];
/** What takes a match towards its end, most urgent first. */
const ONWARD = ['join', 'play', 'draw', 'ready', 'next', 'accept', 'rematch', 'deal', 'hand'];

export interface Deed {
  /** A command's name, or the action in a control's id. */
  readonly name: string;
  readonly perform: () => Interaction;
}

/** Every control on anyone's screen, newest first. */
export function controlsAt({ people, channel }: Group, random: () => number): Deed[] {
  return people.flatMap((user) =>
    user
      .sees(channel)
      .reverse()
      .flatMap((message) =>
        [...message.buttons, ...message.selects].flatMap((control) => {
          const { custom_id: id, disabled } = control;
          if (!id || disabled) return [];
          const perform = (): Interaction =>
            'options' in control
              ? user.select(message, pick(control.options, random).value, { menu: id })
              : user.press(message, id);
          return { name: at(id.split(':'), 0), perform };
        }),
      ),
  );
}

/** Every registered subcommand, with some value for each required option, and every autocomplete. */
export function commandsAt({ standIn, people, host, channel }: Group, typed = () => ''): Deed[] {
  const values: Record<number, string> = { 4: '1', 5: 'True', 6: at(people, 1).id, 7: channel.id };
  return runnablesFor(host, channel, standIn.world.commands).flatMap(
    ({ command, branches, leaf }) => {
      const options = leaf.options ?? [];
      const name = `/${[command, ...branches].map((part) => part.name).join(' ')}`;
      const given = options
        .filter(({ required }) => required)
        .map(
          (option) =>
            `${option.name}:${option.choices?.[0]?.value ?? values[option.type] ?? '6-6'}`,
        );
      const suggestions = options
        .filter(({ autocomplete }) => autocomplete)
        .map((option) => `${name} ${option.name}:`)
        .map((line) => ({ name: line, perform: () => host.autocomplete(channel, line + typed()) }));
      return [
        { name, perform: () => host.command(channel, [name, ...given].join(' ')) },
        ...suggestions,
      ];
    },
  );
}

/**
 * Gives a group's next deed. It plays short matches, and does on the way whatever is not yet among
 * those `tried` in such a phase. The host becomes a moderator.
 */
export function explorer(
  group: Group,
  game: string,
  random: () => number,
  tried: Set<string>,
  avoided: readonly string[] = [],
): () => Deed {
  const { host, channel } = group;
  host.permissions |= bitsOf(['ManageGuild', 'ManageMessages']);
  const open = {
    name: '/domino start',
    perform: () => host.command(channel, `/domino start ${game}`),
  };
  return () => {
    const controls = controlsAt(group, random);
    const phase = ['rematch', 'next', 'hand', 'join'].find((action) => group.find(host, action));
    const isNew = ({ name }: Deed): boolean =>
      !tried.has(`${phase} ${name}`) && !avoided.includes(name);
    // Controls come first, since further replies push them off the screen.
    const untried = controls.some(isNew) ? controls.filter(isNew) : commandsAt(group).filter(isNew);
    const onward = ONWARD.map((action) => controls.filter(({ name }) => name === action));
    const joining = phase === 'join' && random() < 0.5;
    const choices = onward.slice(joining ? 0 : 1).find((deeds) => deeds.length > 0) ?? [open];
    const deed = pick(untried.length > 0 ? untried : choices, random);
    tried.add(`${phase} ${deed.name}`);
    return deed;
  };
}

export const unreachedButtons = (reached: ReadonlySet<string>): string[] =>
  bindingsOf(FEATURES)
    .map(({ action }) => action)
    .filter((action) => !reached.has(action));
