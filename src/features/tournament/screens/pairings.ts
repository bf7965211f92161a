import { at, range } from '../../../base/list.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { row } from '../../../platform/discord/components.ts';
import { bold, channelLink, dotted, lines, small, title } from '../../../platform/discord/text.ts';
import type { Words } from '../../../words/en/index.ts';
import { unopenedIn } from '../model/opening.ts';
import { seatingOf } from '../model/seating.ts';
import type { Pairing, Tournament } from '../model/tournament.ts';
import { ownButtons } from './live.ts';
import type { EntrantRoster } from './names.ts';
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

function pairingLine(words: Words, roster: EntrantRoster, pairing: Pairing): string {
  const { sides, outcome, threadId, voided } = pairing;
  const [first = '', second = ''] = sides.map(
    (ids, side) =>
      `${outcome?.winner === side && !voided ? '✅\u00a0' : ''}${roster.mentioned(ids)}`,
  );
  const meeting =
    outcome && outcome.how !== 'forfeit' && !voided
      ? `${first} ${bold(outcome.scores.join(':'))} ${second}`
      : words.tournament.pairings.versus(first, second);
  return `- ${dotted(threadId && channelLink(threadId), meeting, remarkOn(words, pairing))}`;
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
  const { stage, pairings, bye } = at(tournament.sittings, sitting);
  const said = words.tournament.pairings;
  const hasComputers = pairings.some(
    ({ outcome }, table) => !outcome && seatingOf(tournament, { sitting, table }).includes(null),
  );
  const all = [
    ...pairings.map((pairing) => pairingLine(words, roster, pairing)),
    ...(bye === undefined
      ? []
      : [`- ${said.bye[stage === 'swiss' ? 'swiss' : 'knockout'](roster.mentioned([bye]))}`]),
  ];
  const size = TABLES_A_MESSAGE[tournament.plan.format];
  const pages = Math.ceil(pairings.length / size);
  return range(pages).map((page) => {
    const isLast = page === pages - 1;
    const from = page * size;
    return {
      content: lines(
        page === 0 && title(sittingName(words, tournament, sitting)),
        ...all.slice(from, isLast ? undefined : from + size),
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
