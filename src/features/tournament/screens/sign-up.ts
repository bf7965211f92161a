import type { Message, Row } from '../../../platform/delivery/index.ts';
import { type Button, button, menus, row } from '../../../platform/discord/components.ts';
import {
  bold,
  lines,
  localTime,
  mention,
  relativeTime,
  sentences,
  small,
} from '../../../platform/discord/text.ts';
import type { Words } from '../../../words/en/index.ts';
import { ENTRY, TOURNAMENT } from '../buttons.ts';
import { playersOf, seekersOf } from '../model/entry.ts';
import { FEWEST_ENTRANTS, MAX_PEOPLE } from '../model/plan.ts';
import { CHECK_IN_MS, deadlineOf } from '../model/progress.ts';
import { isIn, membersOf, peopleOf, type Tournament } from '../model/tournament.ts';
import type { EntrantRoster } from './names.ts';
import { headingOf, termsText } from './terms.ts';

/** The characters that a sign-up message has left for its list of entrants. */
const LIST_LENGTH = 1100;

export const startOf = (tournament: Tournament): number =>
  tournament.phase === 'sign-up'
    ? Math.max(tournament.dueAt + CHECK_IN_MS, tournament.pausedUntil ?? 0)
    : deadlineOf(tournament);

function entrantList(words: Words, tournament: Tournament, roster: EntrantRoster): string {
  const names = tournament.entrants.map((entrant) => {
    const isAwaited = tournament.phase === 'check-in' && !entrant.members.every(isIn);
    return `${isAwaited ? '⏳\u00a0' : ''}${roster.quoted(entrant)}`;
  });
  const shown = names.filter(
    (_, index) => names.slice(0, index + 1).join(', ').length < LIST_LENGTH,
  );
  const more = names.length - shown.length;
  return sentences(shown.join(', '), more > 0 && words.tournament.signUp.more(more));
}

/** No row while nobody is looking for a partner. */
export function partnerRows(words: Words, tournament: Tournament, roster: EntrantRoster): Row[] {
  const options = seekersOf(tournament).map((entrant) => ({
    label: roster.plain(entrant),
    value: `${entrant.id}`,
  }));
  const idOf = (page: number): string => ENTRY.partner({ tournament: tournament.id, page });
  return menus(idOf, options, words.tournament.signUp.partnerMenu);
}

export const infoButtons = ({ buttons }: Words, { id }: Tournament): Button[] => [
  button(buttons.howItWorks, TOURNAMENT.tournamentRules({ tournament: id })),
  button(buttons.organise, TOURNAMENT.organise({ tournament: id })),
];

export function signUpMessage(
  words: Words,
  tournament: Tournament,
  roster: EntrantRoster,
): Message {
  const { id, plan, phase, organiserId, pausedUntil } = tournament;
  const { buttons } = words;
  const said = words.tournament.signUp;
  const start = startOf(tournament);
  const people = membersOf(tournament).length;
  return {
    content: lines(
      headingOf(words, tournament),
      termsText(words, tournament),
      pausedUntil
        ? `⏸️ ${words.tournament.paused(relativeTime(start))}`
        : said.starts(localTime(start), relativeTime(start)),
      sentences(said.enter, plan.format === 'pairs' && said.pairs),
      phase === 'sign-up' && said.checkInOpens(relativeTime(tournament.dueAt)),
      people > 0 && bold(said.entered(people, MAX_PEOPLE)),
      entrantList(words, tournament, roster),
      playersOf(tournament).length < people && phase === 'check-in' && small(said.awaited),
      small(
        sentences(
          organiserId ? said.organiser(mention(organiserId)) : said.manager,
          tournament.entrants.length < FEWEST_ENTRANTS && said.computers(FEWEST_ENTRANTS),
          plan.weekly && said.weekly,
        ),
      ),
    ),
    rows: [
      ...partnerRows(words, tournament, roster),
      row(
        button(buttons.enter, ENTRY.enter({ tournament: id }), { style: 'main' }),
        button(buttons.withdraw, ENTRY.withdraw({ tournament: id })),
        button(buttons.begin, ENTRY.begin({ tournament: id, sitting: 0 }), { style: 'green' }),
      ),
      row(...infoButtons(words, tournament)),
    ],
  };
}

/** Calls those who entered ahead and have yet to check in. */
export function checkInMessage(words: Words, tournament: Tournament): Message | undefined {
  const ids = peopleOf(membersOf(tournament).filter((member) => !isIn(member))).map(({ id }) => id);
  if (tournament.phase !== 'check-in' || ids.length === 0) return undefined;
  return {
    content: words.tournament.signUp.checkIn(
      ids.map(mention).join(' '),
      relativeTime(startOf(tournament)),
    ),
    rows: [
      row(
        button(words.buttons.checkIn, ENTRY.enter({ tournament: tournament.id }), {
          style: 'green',
        }),
      ),
    ],
    notifies: ids,
  };
}
