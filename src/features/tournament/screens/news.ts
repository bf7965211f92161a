import type { Message } from '../../../platform/delivery/index.ts';
import { button, row } from '../../../platform/discord/components.ts';
import { bold, lines, mention, sentences, small } from '../../../platform/discord/text.ts';
import type { Words } from '../../../words/en/index.ts';
import { ENTRY } from '../buttons.ts';
import { championOf } from '../model/knockout.ts';
import type { News } from '../model/news.ts';
import { hasBegun, type Tournament } from '../model/tournament.ts';
import { championLine } from './finale.ts';
import { ownButtons, standingsButton } from './live.ts';
import { EntrantRoster } from './names.ts';
import { startText } from './sign-up.ts';
import { gameName, termsText } from './terms.ts';

/** It tells how things stand now. Null if later events have overtaken the news. */
function bodyOf(words: Words, tournament: Tournament, kind: News['kind']): Message | null {
  const { id, ended, phase } = tournament;
  const said = words.tournament.news;
  if (kind === 'title') {
    const title = championLine(words, tournament, new EntrantRoster(words, tournament));
    return { content: lines(said.title, title), rows: [row(standingsButton(words, tournament))] };
  }
  if (kind === 'cancelled')
    return ended?.cancelled ? { content: words.tournament.cancelled[ended.cancelled] } : null;
  if (ended) return null;
  if (kind === 'partner-left')
    return { content: said.partnerLeft, rows: [row(...ownButtons(words, tournament).slice(0, 1))] };
  if (hasBegun(tournament)) return null;
  return {
    content: lines(
      sentences(said[kind], startText(words, tournament)),
      small(`${gameName(words, tournament)}: ${termsText(words, tournament)}`),
      said.stillIn,
    ),
    rows: [
      row(
        phase === 'check-in' &&
          button(words.buttons.checkIn, ENTRY.enter({ tournament: id }), { style: 'green' }),
        button(words.buttons.withdraw, ENTRY.withdraw({ tournament: id })),
      ),
    ],
  };
}

export function newsMessage(
  words: Words,
  tournament: Tournament,
  { kind, userIds }: News,
): Message | null {
  const body = userIds.length > 0 ? bodyOf(words, tournament, kind) : null;
  return body && { ...body, content: lines(userIds.map(mention).join(' '), body.content) };
}

/** What voiding a match would do to its tournament, for the moderator who is asked to confirm. */
export function voidText(words: Words, before: Tournament, after: Tournament): string {
  const said = words.tournament.voiding;
  const [was, is] = [championOf(before), championOf(after)];
  const roster = new EntrantRoster(words, before);
  const [old, next] = [was, is].map((one) => one && bold(roster.quoted(one)));
  if (was?.id === is?.id) return small(sentences(said.recounts, next && said.keeps(next)));
  const change = next
    ? old
      ? said.passes(old, next)
      : said.gives(next)
    : sentences(old && said.takes(old), said.vacates);
  return small(`⚠️ ${change}`);
}
