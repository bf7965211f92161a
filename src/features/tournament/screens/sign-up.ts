import { chunks } from '../../../base/list.ts';
import type { Message, Row } from '../../../platform/delivery/index.ts';
import { type Button, button, menus, row } from '../../../platform/discord/components.ts';
import { pagedMessage, textPages } from '../../../platform/discord/index.ts';
import {
  bold,
  dotted,
  lines,
  localTime,
  mention,
  relativeTime,
  sentences,
  small,
} from '../../../platform/discord/text.ts';
import { takingPart } from '../../../platform/mentions/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { ENTRY, TOURNAMENT } from '../buttons.ts';
import { isFull, playersOf, seekersOf } from '../model/entry.ts';
import { MENTIONS_A_MESSAGE } from '../model/news.ts';
import { FEWEST_ENTRANTS, MAX_PEOPLE } from '../model/plan.ts';
import { CHECK_IN_MS, deadlineOf } from '../model/progress.ts';
import { isIn, type Member, membersOf, peopleOf, type Tournament } from '../model/tournament.ts';
import { EntrantRoster } from './names.ts';
import { headingOf, termsText } from './terms.ts';

/** The characters that a sign-up has room for in its list of entrants. The rest are behind `More`. */
const LIST_LENGTH = 70;

export const startOf = (tournament: Tournament): number =>
  tournament.phase === 'sign-up'
    ? Math.max(tournament.dueAt + CHECK_IN_MS, tournament.pausedUntil ?? 0)
    : Math.max(deadlineOf(tournament), tournament.heldUntil ?? 0);

export function startText({ tournament: said }: Words, tournament: Tournament): string {
  const start = startOf(tournament);
  if (tournament.pausedUntil) return `⏸️ ${said.paused(relativeTime(start))}`;
  if (tournament.heldUntil) return `⏳ ${said.held(relativeTime(start))}`;
  return said.signUp.starts(localTime(start), relativeTime(start));
}

const entrantNames = (tournament: Tournament, roster: EntrantRoster): string[] =>
  tournament.entrants.map((entrant) => {
    const isAwaited = tournament.phase === 'check-in' && !entrant.members.every(isIn);
    return `${isAwaited ? '⏳\u00a0' : ''}${roster.quoted(entrant)}`;
  });

export function entrantsMessage(words: Words, tournament: Tournament, wanted: number): Message {
  const names = entrantNames(tournament, new EntrantRoster(words, tournament));
  const entered = words.tournament.signUp.entered(membersOf(tournament).length, MAX_PEOPLE);
  return pagedMessage(words, textPages(lines(bold(entered), ...names)), wanted, (page) =>
    TOURNAMENT.entrants({ tournament: tournament.id, page }),
  );
}

/** No row while nobody is looking for a partner. A public message has room for the first only. */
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
  const { id, plan, phase, organiserId } = tournament;
  const { buttons } = words;
  const said = words.tournament.signUp;
  const people = membersOf(tournament).length;
  const names = entrantNames(tournament, roster);
  const shown = names.filter((_, n) => names.slice(0, n + 1).join(', ').length <= LIST_LENGTH);
  const more = names.length - shown.length;
  return {
    content: lines(
      headingOf(words, tournament),
      small(dotted(termsText(words, tournament), plan.weekly && said.weekly)),
      startText(words, tournament),
      // The menu of partners takes the place of its explanation.
      sentences(
        isFull(tournament) ? said.full : said.enter,
        plan.format === 'pairs' && people === 0 && said.pairs,
      ),
      people > 0 && bold(said.entered(people, MAX_PEOPLE)),
      people > 0 && small(sentences(shown.join(', '), more > 0 && said.more(more))),
      playersOf(tournament).length < people && phase === 'check-in' && small(said.awaited),
      small(
        sentences(
          organiserId ? said.organiser(mention(organiserId)) : said.manager,
          tournament.entrants.length < FEWEST_ENTRANTS && said.computers(FEWEST_ENTRANTS),
        ),
      ),
    ),
    rows: [
      ...partnerRows(words, tournament, roster).slice(0, 1),
      row(
        button(buttons.enter, ENTRY.enter({ tournament: id }), { style: 'main' }),
        button(buttons.withdraw, ENTRY.withdraw({ tournament: id })),
        button(buttons.begin, ENTRY.begin({ tournament: id, sitting: 0 }), { style: 'green' }),
      ),
      row(
        ...infoButtons(words, tournament),
        more > 0 && button(buttons.more, TOURNAMENT.entrants({ tournament: id, page: 1 })),
      ),
    ],
  };
}

/** Mentions members in as many messages as it takes. Each stays in theirs as the others answer. */
export const callsTo = (
  tournament: Tournament,
  isCalled: (member: Member) => boolean,
  text: (mentions: string) => string,
  label: string,
): (Message | undefined)[] =>
  chunks(membersOf(tournament), MENTIONS_A_MESSAGE).map((members) => {
    const ids = peopleOf(members.filter(isCalled)).map(({ id }) => id);
    if (ids.length === 0) return undefined;
    return {
      content: text(ids.map(mention).join(' ')),
      rows: [row(button(label, ENTRY.enter({ tournament: tournament.id }), { style: 'green' }))],
      notifies: takingPart(ids),
    };
  });

/** Calls those who entered ahead and have yet to check in. */
export const checkInMessages = (words: Words, tournament: Tournament): (Message | undefined)[] =>
  callsTo(
    tournament,
    (member) => tournament.phase === 'check-in' && !isIn(member),
    (mentions) => words.tournament.signUp.checkIn(mentions, relativeTime(startOf(tournament))),
    words.buttons.checkIn,
  );
