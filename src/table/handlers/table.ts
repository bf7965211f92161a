import { LEVELS } from '../../computer/index.ts';
import { parseHouse, parsePreset } from '../../engine/index.ts';
import type { Binding, Handler } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { sayLimit } from '../anywhere/limits.ts';
import { LOBBY, TABLE } from '../buttons.ts';
import { getReady } from '../model/booking.ts';
import {
  addComputer,
  deal,
  readmit,
  reconfigure,
  removeSeat,
  shuffleTeams,
  switchTeam,
} from '../model/lobby.ts';
import { switchGame } from '../model/playable.ts';
import { askForNextRound, fetchHand, join } from '../model/presence.ts';
import type { Transition } from '../model/refusal.ts';
import { PACES } from '../model/table.ts';
import { act } from '../play/actions.ts';
import { leaveOrEnd } from '../play/closing.ts';
import type { TableAnswer } from '../play/table-replies.ts';
import { lostLine } from '../screens/settings.ts';
import type { TableContext } from '../services.ts';
import type { NamesTable, TableHandler } from './about.ts';
import { aboutTable } from './about.ts';

// The buttons and menus of the public message.

type LobbyContext = TableContext<'below'>;
type Decide = (context: LobbyContext) => Transition;

const onTable = (
  decide: Decide,
  answer: TableAnswer = (replies) => replies.updateTable(),
): Handler<LobbyContext, NamesTable> =>
  aboutTable((context, ref) => act(context, ref, decide(context), answer));

const chooseGame: TableHandler = aboutTable((context, ref) => {
  const { person, reply, words, chosen } = context;
  let note = '';
  const change = reconfigure(person.id, (before) => {
    const after = switchGame(before, parsePreset(chosen) ?? before.preset);
    note = lostLine(words.houseRules.dropped, before, after);
    return after;
  });
  return act(context, ref, change, async (replies) => {
    await replies.updateTable();
    if (note) await reply.ephemeral(note);
  });
});

const chooseGoal: Decide = ({ person, chosen }) => {
  const goal = parseHouse(Object.fromEntries([chosen.split('=')]));
  return reconfigure(person.id, (preferences) => ({
    ...preferences,
    house: { ...preferences.house, ...(goal.ok && goal.value) },
  }));
};

const arrangeSeats: Decide = ({ person, below, chosen }) => {
  const [what, which] = chosen.split('=');
  if (what === 'shuffle') return shuffleTeams(person.id, below);
  if (what === 'remove') return removeSeat(person.id, Number(which));
  if (what === 'readmit') return readmit(person.id, Number(which));
  return reconfigure(person.id, (preferences) => ({
    ...preferences,
    level: LEVELS.find((level) => level === which) ?? preferences.level,
    pace: PACES.find((pace) => pace === chosen) ?? preferences.pace,
  }));
};

export const lobbyHandlers: Binding<LobbyContext>[] = bind(
  LOBBY,
  {
    join: onTable(({ person }) => join(person)),
    leave: aboutTable((context, ref, { from }) =>
      leaveOrEnd(context, ref, { way: from === 'match' ? 'leave' : 'leave-lobby' }, (replies) =>
        from && context.pressedInPrivate ? replies.updateHand() : replies.updateTable(),
      ),
    ),
    computer: onTable(({ person }) => addComputer(person.id)),
    team: onTable(({ person }) => switchTeam(person.id)),
    deal: onTable(({ person }) => deal(person.id)),
    game: chooseGame,
    goal: onTable(chooseGoal),

    seats: (context, args) =>
      context.chosen === 'slow' && !context.hasBot
        ? sayLimit(context, context.words.anywhere.noSlowClock)
        : onTable(arrangeSeats)(context, args),
    sit: onTable(
      ({ person }) => getReady(person.id),
      (replies) => replies.postHandFromTable(),
    ),
  },
  { isPlay: true },
);

export const tableHandlers: Binding<LobbyContext>[] = bind(
  TABLE,
  {
    hand: onTable(
      ({ person }) => fetchHand(person.id),
      (replies) => replies.postHandFromTable(),
    ),
    next: aboutTable((context, ref, { round }) =>
      act(context, ref, askForNextRound(context.person.id, round), (replies) =>
        replies.updateTable(),
      ),
    ),
  },
  { isPlay: true },
);
