import { about, type Handler } from '../../bot/buttons/handler.ts';
import type { Context } from '../../bot/context.ts';
import { LEVELS } from '../../computer/level.ts';
import { parseHouse } from '../../engine/house-rules.ts';
import { parsePreset } from '../../engine/presets/index.ts';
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
import { invitationButtons } from './invitation.ts';
import { voteButtons } from './vote.ts';

// The buttons and menus of the public message.

type Decide = (context: Context, args: readonly string[]) => Transition;

const onTable = (
  decide: Decide,
  answer: TableAnswer = (replies) => replies.updateTable(),
): Handler => about((context, ref, args) => act(context, ref, decide(context, args), answer));

const chooseGame = about((context, ref, [name = '']) => {
  const { person, reply, words } = context;
  let note = '';
  const change = reconfigure(person.id, (before) => {
    const after = switchGame(before, parsePreset(name) ?? before.preset);
    note = lostLine(words.houseRules.dropped, before, after);
    return after;
  });
  return act(context, ref, change, async (replies) => {
    await replies.updateTable();
    if (note) await reply.ephemeral(note);
  });
});

const chooseGoal: Decide = ({ person }, [value = '']) => {
  const goal = parseHouse(Object.fromEntries([value.split('=')]));
  return reconfigure(person.id, (preferences) => ({
    ...preferences,
    house: { ...preferences.house, ...(goal.ok && goal.value) },
  }));
};

const choosePace: Decide = ({ person }, [name]) =>
  reconfigure(person.id, (preferences) => ({
    ...preferences,
    pace: PACES.find((pace) => pace === name) ?? preferences.pace,
  }));

const arrangeSeats: Decide = ({ person, below }, [value = '']) => {
  const [what, which] = value.split('=');
  if (what === 'shuffle') return shuffleTeams(person.id, below);
  if (what === 'remove') return removeSeat(person.id, Number(which));
  if (what === 'readmit') return readmit(person.id, Number(which));
  return reconfigure(person.id, (preferences) => ({
    ...preferences,
    level: LEVELS.find((level) => level === which) ?? preferences.level,
    pace: PACES.find((pace) => pace === value) ?? preferences.pace,
  }));
};

export const tableButtons = {
  join: onTable(({ person }) => join(person)),
  leave: about((context, ref, [from]) =>
    leaveOrEnd(context, ref, { way: from === 'match' ? 'leave' : 'leave-lobby' }, (replies) =>
      replies.updateTable(),
    ),
  ),
  computer: onTable(({ person }) => addComputer(person.id)),
  team: onTable(({ person }) => switchTeam(person.id)),
  deal: onTable(({ person }) => deal(person.id)),
  game: chooseGame,
  goal: onTable(chooseGoal),
  pace: onTable(choosePace),
  seats: onTable(arrangeSeats),
  hand: onTable(
    ({ person }) => fetchHand(person.id),
    (replies) => replies.postHandFromTable(),
  ),
  sit: onTable(
    ({ person }) => getReady(person.id),
    (replies) => replies.postHandFromTable(),
  ),
  next: onTable(({ person }, [round]) => askForNextRound(person.id, Number(round))),
  ...voteButtons,
  ...invitationButtons,
};
