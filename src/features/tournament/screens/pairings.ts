import { at, chunks, range } from '../../../base/list.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { menu, row } from '../../../platform/discord/components.ts';
import { pagedMessage } from '../../../platform/discord/index.ts';
import { bold, channelLink, dotted, lines, small, title } from '../../../platform/discord/text.ts';
import type { Words } from '../../../words/en/index.ts';
import { TOURNAMENT } from '../buttons.ts';
import { unopenedIn } from '../model/opening.ts';
import { seatingOf } from '../model/seating.ts';
import type { Pairing, Tournament } from '../model/tournament.ts';
import { ownButtons } from './live.ts';
import { EntrantRoster } from './names.ts';
import { callsTo } from './sign-up.ts';
import { sittingName } from './terms.ts';

/** So many tables, with their results and a bye, fit on a phone's screen. */
const TABLES_A_MESSAGE = { singles: 6, pairs: 3, rotating: 4 };

/** What to say of a result beside its score, or in place of one. */
function remarkOn({ tournament }: Words, { outcome, voided }: Pairing): string | false {
  const said = tournament.pairings;
  if (voided) return said.voided;
  if (outcome?.how === 'forfeit') return outcome.winner === null ? said.bothLose : said.forfeit;
  return outcome?.how === 'lot' && said.lot;
}

function pairingLine(
  words: Words,
  roster: EntrantRoster,
  pairing: Pairing,
  isLinked: boolean,
): string {
  const { sides, seated, outcome, threadId, voided } = pairing;
  const [first = '', second = ''] = sides.map(
    (ids, side) =>
      `${outcome?.winner === side && !voided ? '✅\u00a0' : ''}${roster.mentioned(ids, seated?.[side])}`,
  );
  const meeting =
    outcome && outcome.how !== 'forfeit' && !voided
      ? `${first} ${bold(outcome.scores.join(':'))} ${second}`
      : words.tournament.pairings.versus(first, second);
  return `- ${dotted(isLinked && threadId && channelLink(threadId), meeting, remarkOn(words, pairing))}`;
}

/** A sitting's pairings and its bye, in as many pages as a phone needs. */
function sittingPages(
  words: Words,
  tournament: Tournament,
  roster: EntrantRoster,
  sitting: number,
  isLinked: boolean,
): string[] {
  const { stage, pairings, bye } = at(tournament.sittings, sitting);
  const all = pairings.map((pairing) => pairingLine(words, roster, pairing, isLinked));
  const pages = chunks(all, TABLES_A_MESSAGE[tournament.plan.format]);
  const tellBye = words.tournament.pairings.bye[stage === 'swiss' ? 'swiss' : 'knockout'];
  const byeLine = bye !== undefined && `- ${tellBye(roster.mentioned([bye]))}`;
  return pages.map((page, index) => lines(...page, index === pages.length - 1 && byeLine));
}

/** Each page of a sitting's results. They link to no thread, since later sittings reuse those. */
export const resultPages = (words: Words, tournament: Tournament, sitting: number): string[] =>
  sittingPages(words, tournament, new EntrantRoster(words, tournament), sitting, false).map(
    (page) => lines(bold(sittingName(words, tournament, sitting)), page),
  );

/** `Results`: a private page of any sitting so far. */
export function resultsMessage(
  words: Words,
  tournament: Tournament,
  sitting: number,
  wanted: number,
): Message {
  const { id, sittings } = tournament;
  const options = range(sittings.length).map((index) => ({
    label: sittingName(words, tournament, index),
    value: `${index}`,
    default: index === sitting,
  }));
  const rows = options.length > 1 ? [menu(TOURNAMENT.results({ tournament: id }), options)] : [];
  return pagedMessage(
    words,
    resultPages(words, tournament, sitting).map((content) => ({ content, rows })),
    wanted,
    (page) => TOURNAMENT.results({ tournament: id, sitting, page }),
  );
}

/** The latest sitting's tables and their results. It waits until every table has been opened. */
export function pairingsMessages(
  words: Words,
  tournament: Tournament,
  roster: EntrantRoster,
): Message[] {
  const sitting = tournament.sittings.length - 1;
  const isOpening = unopenedIn(tournament).some(({ pairing }) => pairing.attempt === 0);
  if (sitting < 0 || isOpening) return [];
  const { pairings } = at(tournament.sittings, sitting);
  const said = words.tournament.pairings;
  const hasComputers = pairings.some(
    ({ outcome }, table) => !outcome && seatingOf(tournament, { sitting, table }).includes(null),
  );
  const pages = sittingPages(words, tournament, roster, sitting, true);
  return pages.map((text, page) => {
    const isLast = page === pages.length - 1;
    return {
      content: lines(
        page === 0 && title(sittingName(words, tournament, sitting)),
        text,
        isLast && tournament.phase === 'sitting' && small(said.go),
        isLast && hasComputers && small(said.unrated),
      ),
      rows: isLast && tournament.phase === 'sitting' ? [row(...ownButtons(words, tournament))] : [],
    };
  });
}

/** Tells those who missed their match in the Swiss sitting that has just ended how to go on. */
export function missedMessages(words: Words, tournament: Tournament): (Message | undefined)[] {
  const { phase, sittings } = tournament;
  if (phase !== 'break' || sittings.at(-1)?.stage !== 'swiss') return [];
  return callsTo(
    tournament,
    ({ state, missed }) => state === 'away' && missed === sittings.length - 1,
    words.tournament.pairings.missed,
    words.buttons.imBack,
  );
}
