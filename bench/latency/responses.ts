import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../../src/base/list.ts';
import { bindingsOf } from '../../src/bot/presses.ts';
import { FEATURES } from '../../src/cli/features.ts';
import { runnablesFor } from '../../src/playground/client/command-line.ts';
import { bitsOf } from '../../src/playground/core/permissions.ts';
import { ClientRefusal, type Interaction, type StandIn } from '../../src/playground/index.ts';
import { dice, pick } from '../../test/support/games.ts';
import { report } from '../report.ts';
import { type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { Group } from './group.ts';

const GROUPS = sized(18, 2);
const TOUR_MS = sized(75_000, 2000);
const PAUSE_MS = 700;
const DEADLINE_MS = 3000;
const GAMES = [
  'rules:block hand:3',
  'rules:partnership hand:2 target:20 computers:2',
  'rules:draw hand:3 target:30',
];
/** What takes a match towards its end, most urgent first. */
const ONWARD = ['play', 'draw', 'ready', 'next', 'accept', 'rematch', 'deal', 'hand'];

interface Deed {
  /** A command's name, or the action in a control's id. */
  readonly name: string;
  readonly perform: () => Interaction;
}

/** Every control on anyone's screen, newest first. */
function controlsAt({ people, channel }: Group): Deed[] {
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
              ? user.select(message, at(control.options, 0).value, { menu: id })
              : user.press(message, id);
          return { name: at(id.split(':'), 0), perform };
        }),
      ),
  );
}

/** Every registered subcommand, with some value for each required option, and every autocomplete. */
function commandsAt({ standIn, people, host, channel }: Group): Deed[] {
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
        .map((line) => ({ name: line, perform: () => host.autocomplete(channel, line) }));
      return [
        { name, perform: () => host.command(channel, [name, ...given].join(' ')) },
        ...suggestions,
      ];
    },
  );
}

/** Plays short matches, and does on the way whatever nobody has done yet in such a phase. */
async function tour(
  standIn: StandIn,
  index: number,
  done: Map<Interaction, string>,
  tried: Set<string>,
): Promise<void> {
  const group = new Group(standIn, 2);
  const random = dice(index);
  const { host, channel } = group;
  host.permissions |= bitsOf(['ManageGuild', 'ManageMessages']);
  const start = `/domino start ${at(GAMES, index % GAMES.length)}`;
  for (const endsAt = Date.now() + TOUR_MS; Date.now() < endsAt; await sleep(PAUSE_MS)) {
    const controls = controlsAt(group);
    const phase = ['rematch', 'next', 'hand', 'join'].find((action) => group.find(host, action));
    const untried = [...controls, ...commandsAt(group)].filter(
      ({ name }) => !tried.has(`${phase} ${name}`),
    );
    const onward = ['join', ...ONWARD].map((action) =>
      controls.filter(({ name }) => name === action),
    );
    const open = { name: '/domino start', perform: () => host.command(channel, start) };
    const joining = phase === 'join' && random() < 0.5;
    const choices = onward.slice(joining ? 0 : 1).find((deeds) => deeds.length > 0) ?? [open];
    const deed = pick(untried.length > 0 ? untried : choices, random);
    tried.add(`${phase} ${deed.name}`);
    try {
      done.set(deed.perform(), deed.name);
    } catch (error) {
      if (!(error instanceof ClientRefusal)) throw error;
    }
  }
}

/** Any first response that carries a file meets the slow upload, which in play only one in 20 would. */
export async function responses(options: RigOptions): Promise<void> {
  console.log('\nEvery command and button');
  const { standIn, close } = await startRig(options);
  standIn.slow(({ route, files }) => route === 'callback' && files.length > 0, DEADLINE_MS + 500);
  const [done, tried] = [new Map<Interaction, string>(), new Set<string>()];
  await Promise.all(range(GROUPS).map((index) => tour(standIn, index, done, tried)));
  await sleep(DEADLINE_MS);
  await close();

  const names = new Set(done.values());
  const missed = [...done].filter(([{ answer }]) => !answer).map(([, name]) => name);
  const unreached = bindingsOf(FEATURES)
    .map(({ action }) => action)
    .filter((action) => !names.has(action));
  report('Commands, autocompletes and kinds of button tried', names.size);
  if (unreached.length > 0) console.log(`Buttons that never came up: ${unreached.join(', ')}`);
  report(`First responses missed, of ${done.size}`, missed.length, { most: 0 });
  if (missed.length > 0) console.log(`Missed: ${[...new Set(missed)].join(', ')}`);
}
