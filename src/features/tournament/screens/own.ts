import type { Message } from '../../../platform/delivery/index.ts';
import { button, row } from '../../../platform/discord/components.ts';
import { channelLink, lines, quoted, relativeTime } from '../../../platform/discord/text.ts';
import type { Words } from '../../../words/en/index.ts';
import { ENTRY } from '../buttons.ts';
import { canSeekPartner, isEntryOpen, isFull, isTooLate } from '../model/entry.ts';
import { mayPlayAgain } from '../model/progress.ts';
import {
  type Entrant,
  entrantOf,
  hasBegun,
  hasLeftPair,
  isStaying,
  type Member,
  memberOf,
  namedIn,
  type Tournament,
} from '../model/tournament.ts';
import { statusText } from './live.ts';
import { EntrantRoster } from './names.ts';
import { partnerRows, startOf } from './sign-up.ts';
import { sittingName } from './terms.ts';

// What one person is told in private: where they stand, and what to do next.

function situationText(
  words: Words,
  tournament: Tournament,
  entrant: Entrant,
  member: Member,
): string {
  const said = words.tournament.own;
  const { phase, sittings } = tournament;
  if (member.state === 'removed') return words.tournament.refusals.removed;
  if (member.state === 'withdrawn') return said.withdrawn;
  if (phase === 'sign-up') return said.entered(relativeTime(tournament.dueAt));
  const sitting = phase === 'sitting' ? sittings.at(-1) : undefined;
  const pairing = sitting?.pairings.find(({ sides }) => sides.flat().includes(entrant.id));
  // A substitute or a latecomer has had no seat at their entrant's latest table, if there is one.
  const latest = sittings
    .flatMap(({ pairings }) => pairings)
    .findLast(({ sides }) => sides.flat().includes(entrant.id));
  const isNew = !latest || latest.seated?.flat().includes(member.person?.id ?? '') === false;
  const isSeated = !isNew && (member.state === 'in' || sitting?.stage !== 'swiss');
  if (pairing && !pairing.outcome && isSeated)
    return pairing.threadId ? said.table(channelLink(pairing.threadId)) : said.opening;
  if (hasBegun(tournament) && !mayPlayAgain(tournament, entrant.id) && sitting?.bye !== entrant.id)
    return lines(said.done, statusText(words, tournament));
  if (member.state === 'away') return said.away;
  if (!hasBegun(tournament)) return said.checkedIn(relativeTime(startOf(tournament)));
  const next = isNew ? said.from(sittingName(words, tournament, sittings.length)) : said.waiting;
  const bye = said.bye[sitting?.stage === 'swiss' ? 'swiss' : 'knockout'];
  return lines(sitting?.bye === entrant.id ? bye : next, statusText(words, tournament));
}

function partnerText(
  words: Words,
  tournament: Tournament,
  entrant: Entrant,
  userId: string,
): string | undefined {
  const said = words.tournament.own;
  if (canSeekPartner(tournament, userId))
    return entrant.seeksPartner ? said.seeking : said.noPartner;
  if (entrant.members.some((member) => hasLeftPair(entrant, member))) return said.alone;
  const partner = namedIn(entrant).find(({ person }) => person && person.id !== userId)?.person;
  return partner
    ? said.partner(quoted(new EntrantRoster(words, tournament).nameOf(partner)))
    : undefined;
}

export function ownMessage(words: Words, tournament: Tournament, userId: string): Message {
  const { buttons } = words;
  const { id, phase, ended } = tournament;
  const { own: said, refusals } = words.tournament;
  const [entrant, member] = [entrantOf(tournament, userId), memberOf(tournament, userId)];
  if (ended) return { content: refusals.over };
  if (!entrant || !member || isTooLate(tournament, entrant)) {
    if (!isEntryOpen(tournament)) return { content: refusals['entry-closed'] };
    if (isFull(tournament)) return { content: refusals.full };
    return {
      content: said.notEntered,
      rows: [row(button(buttons.enter, ENTRY.enter({ tournament: id }), { style: 'main' }))],
    };
  }
  const canReturn =
    member.state === 'withdrawn' || (member.state === 'away' && phase !== 'sign-up');
  const controls = row(
    canReturn && button(buttons.imBack, ENTRY.enter({ tournament: id }), { style: 'green' }),
    canSeekPartner(tournament, userId) &&
      !entrant.seeksPartner &&
      button(buttons.findPartner, ENTRY.seekPartner({ tournament: id })),
    isStaying(member) && button(buttons.withdraw, ENTRY.withdraw({ tournament: id })),
  );
  const partners = canSeekPartner(tournament, userId)
    ? partnerRows(words, tournament, new EntrantRoster(words, tournament))
    : [];
  return {
    content: lines(
      situationText(words, tournament, entrant, member),
      isStaying(member) && partnerText(words, tournament, entrant, userId),
    ),
    // The public message lists the first 25 who look for a partner.
    rows: [
      ...(partners.length > 1 ? partners : []),
      ...(controls.components.length > 0 ? [controls] : []),
    ],
  };
}
