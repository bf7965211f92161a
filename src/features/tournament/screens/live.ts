import type { Message } from '../../../platform/delivery/index.ts';
import { type Button, button, row } from '../../../platform/discord/components.ts';
import { bold, dotted, lines, relativeTime, small } from '../../../platform/discord/text.ts';
import { pictureRoom } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { ENTRY, TOURNAMENT } from '../buttons.ts';
import { isEntryOpen, isFull, isTooLate } from '../model/entry.ts';
import { knockoutOf } from '../model/knockout.ts';
import { unopenedIn } from '../model/opening.ts';
import { deadlineOf } from '../model/progress.ts';
import { undecidedIn } from '../model/seating.ts';
import { hasBegun, type Tournament } from '../model/tournament.ts';
import { bracketPicture, championLine } from './finale.ts';
import type { EntrantRoster } from './names.ts';
import { infoButtons, partnerRows } from './sign-up.ts';
import { leadersPicture, resultsButton, tieBreakText } from './standings.ts';
import { headingOf, sittingName } from './terms.ts';

// The main message from the first sitting on: the standings, and what happens next.

export const standingsButton = ({ buttons }: Words, { id }: Tournament): Button =>
  button(buttons.standings, TOURNAMENT.standings({ tournament: id }));

export const ownButtons = (words: Words, tournament: Tournament): Button[] => [
  button(words.buttons.myTable, ENTRY.myTable({ tournament: tournament.id }), { style: 'main' }),
  standingsButton(words, tournament),
];

export function statusText(words: Words, tournament: Tournament): string {
  const { phase, sittings, pausedUntil, refusedSince } = tournament;
  const said = words.tournament;
  if (phase === 'break' && tournament.heldUntil && !pausedUntil)
    return `⏳ ${said.held(relativeTime(tournament.heldUntil))}`;
  if (phase === 'break') {
    const when = relativeTime(deadlineOf(tournament));
    const name = bold(sittingName(words, tournament, sittings.length));
    return pausedUntil ? `⏸️ ${said.paused(when)}` : dotted(name, said.live.next(when));
  }
  const isOpening = unopenedIn(tournament).length > 0;
  return lines(
    dotted(
      bold(sittingName(words, tournament, sittings.length - 1)),
      isOpening ? said.live.opening : said.live.playing(undecidedIn(tournament).length),
    ),
    isOpening && refusedSince !== undefined && `⚠️ ${said.live.refused}`,
    pausedUntil !== undefined && `⏸️ ${said.live.pausing}`,
  );
}

/** Adds the bracket once there is one, and until then the head of the standings. */
function withPosition(
  words: Words,
  tournament: Tournament,
  roster: EntrantRoster,
  message: Message,
): Message {
  const picture =
    bracketPicture(words, tournament, roster) ??
    leadersPicture(words, tournament, roster, pictureRoom(message));
  return { ...message, pictures: [picture] };
}

export function liveMessage(words: Words, tournament: Tournament, roster: EntrantRoster): Message {
  const { id, phase, sittings } = tournament;
  const { buttons } = words;
  const isAnyoneAway = tournament.entrants.some(
    (one) => one.members.some(({ state }) => state === 'away') && !isTooLate(tournament, one),
  );
  const enter =
    isEntryOpen(tournament) && !isFull(tournament) ? buttons.enter : isAnyoneAway && buttons.imBack;
  return withPosition(words, tournament, roster, {
    content: lines(headingOf(words, tournament), statusText(words, tournament)),
    rows: [
      ...partnerRows(words, tournament, roster).slice(0, 1),
      row(
        ...ownButtons(words, tournament),
        enter !== false && button(enter, ENTRY.enter({ tournament: id })),
      ),
      row(
        ...infoButtons(words, tournament),
        phase === 'break' &&
          button(buttons.begin, ENTRY.begin({ tournament: id, sitting: sittings.length }), {
            style: 'green',
          }),
      ),
    ],
  });
}

export function endedMessage(words: Words, tournament: Tournament, roster: EntrantRoster): Message {
  const said = words.tournament;
  const heading = headingOf(words, tournament);
  if (tournament.ended?.cancelled) {
    const why = said.cancelled[tournament.ended.cancelled];
    return {
      content: lines(heading, why),
      rows: hasBegun(tournament) ? [row(standingsButton(words, tournament))] : [],
    };
  }
  const tieBreak =
    knockoutOf(tournament).length === 0 && tieBreakText(words, tournament, roster, 0);
  return withPosition(words, tournament, roster, {
    content: lines(heading, tieBreak && small(tieBreak), championLine(words, tournament, roster)),
    rows: [row(standingsButton(words, tournament), resultsButton(words, tournament))],
  });
}
