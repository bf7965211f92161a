import type { Gathering } from '../../../bot/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { type Button, button, rowsOf } from '../../../platform/discord/components.ts';
import { bold, channelLink, lines } from '../../../platform/discord/text.ts';
import type { TableView } from '../../../table/model/index.ts';
import type { ScreenHooks } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { ENTRY, TOURNAMENT } from '../buttons.ts';
import { isEntryOpen, isFull } from '../model/entry.ts';
import { tournamentIdOf } from '../model/seating.ts';
import { hasBegun, memberOf, type Tournament } from '../model/tournament.ts';
import { standingsButton, statusText } from './live.ts';
import { startText } from './sign-up.ts';
import { gameName } from './terms.ts';

// How someone who is looking elsewhere finds a tournament.

/** The tournament in brief. Its first button is the reader's way in, or to their own place. */
export function gatheringOf(words: Words, tournament: Tournament, userId: string): Gathering {
  const { id, channelId, ended } = tournament;
  const { buttons } = words;
  const isEntered = memberOf(tournament, userId) !== undefined;
  const canEnter =
    isEntryOpen(tournament) && !isFull(tournament) && !tournament.barred.includes(userId);
  const status = hasBegun(tournament) ? statusText : startText;
  const [state = ''] = ended
    ? [words.tournament.refusals.over]
    : status(words, tournament).split('\n');
  const own = isEntered
    ? !ended && button(buttons.myTable, ENTRY.myTable({ tournament: id }), { style: 'main' })
    : canEnter && button(buttons.enter, ENTRY.enter({ tournament: id }), { style: 'main' });
  return {
    channelId,
    name: words.tournament.title(gameName(words, tournament)),
    state,
    buttons: [own, hasBegun(tournament) && standingsButton(words, tournament)].filter(
      (one) => one !== false,
    ),
  };
}

export function overviewMessage(words: Words, tournament: Tournament, userId: string): Message {
  const { name, channelId, state, buttons } = gatheringOf(words, tournament, userId);
  return {
    content: lines(`${bold(name)} ${channelLink(channelId)}`, state),
    rows: rowsOf(buttons),
  };
}

const wayFrom = ({ buttons }: Words, { id, booking }: TableView): Button | false =>
  booking?.fixture !== undefined &&
  button(buttons.tournament, TOURNAMENT.aboutTournament({ tournament: tournamentIdOf(id) }));

/** What a tournament's tables show of it. */
export const TOURNAMENT_HOOKS: ScreenHooks = {
  seating: (words, table) => ({ buttons: [wayFrom(words, table)] }),
  table: (words, table) => ({ buttons: [wayFrom(words, table)] }),
  listed: (_, { booking }) => ({ text: booking?.fixture && booking.heading }),
};
