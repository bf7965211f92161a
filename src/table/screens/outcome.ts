import { at } from '../../base/list.ts';
import { dotted, sentences, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import type { Names } from '../../words/story.ts';
import { isWonByResignation, type MatchSummary, type RecordedPlayer } from '../model/record.ts';
import type { Setup } from '../model/table.ts';
import { keepsScore } from './pictures.ts';

// How a recorded match ended, for history, replays, score sheets and `void`.

export const seatsWhere = (
  match: MatchSummary,
  test: (player: RecordedPlayer) => boolean,
): number[] => match.players.flatMap((player, seat) => (test(player) ? [seat] : []));

type Placed = { readonly players: readonly Pick<RecordedPlayer, 'standing'>[] };

export const winningSeats = ({ players }: Placed): number[] =>
  players.flatMap(({ standing }, seat) => (standing?.result === 'won' ? [seat] : []));

/** A game's name for use beside a verdict. One that is also the word for a tie is labelled a game. */
export function gameText({ presets, result }: Words, { preset }: Pick<Setup, 'preset'>): string {
  const { name } = presets[preset];
  return result.draw.toLowerCase().includes(name.toLowerCase()) ? result.game(name) : name;
}

/** False if no rating changed. */
export function tellRatings(words: Words, match: MatchSummary, names: Names): string | false {
  const changes = match.players.map(({ rating }, seat) => {
    if (!rating || match.voided) return false;
    const change = rating.after - rating.before;
    return `${names[seat]}: ${rating.after} (${change < 0 ? '−' : '+'}${Math.abs(change)})`;
  });
  return changes.some(Boolean) && words.result.ratings(dotted(...changes));
}

/** Who won, or that it was a draw, or that nobody did. */
export function headlineOf({ result }: Words, match: Placed, names: Names): string {
  const winners = winningSeats(match).map((seat) => at(names, seat));
  if (winners.length > 0) return result.winsMatch(winners);
  const isDraw = match.players.some(({ standing }) => standing?.result === 'tied');
  return isDraw ? result.draw : result.noWinner;
}

/** Such as "Ana wins by forfeit". */
export function winnerText(words: Words, match: MatchSummary, names: Names): string {
  const winners = winningSeats(match).map((seat) => at(names, seat));
  if (match.ending !== 'forfeit' || winners.length === 0) return headlineOf(words, match, names);
  const { winsByResignation, winsByForfeit } = words.records;
  return (isWonByResignation(match) ? winsByResignation : winsByForfeit)(winners);
}

/** Who resigned, and who lost by not staying. Empty if nobody did either. */
export function departuresText({ result }: Words, match: MatchSummary, names: Names): string {
  const named = (test: (player: RecordedPlayer) => boolean): string[] =>
    seatsWhere(match, test).map((seat) => at(names, seat));
  const resigned = named((player) => player.resigned === true);
  const absent = named((player) => player.absent && player.standing !== null && !player.resigned);
  return sentences(
    resigned.length > 0 && result.resigned(resigned),
    absent.length > 0 && result.absent(absent),
  );
}

/** The totals of these sides, in this order. False where a score would mislead or mean nothing. */
export function scoreText(
  { records }: Words,
  match: MatchSummary,
  sides: readonly number[],
): string | false {
  if (!keepsScore(match.setup)) return false;
  const totals = sides.map((side) => at(match.scores, side)).join(' : ');
  if (match.ending === 'played') return totals;
  return match.scores.some((score) => score !== 0) && records.stoppedAt(totals);
}

/** Why the tiles alone do not tell the result. False for a match that was simply played out. */
export function outcomeNote(words: Words, match: MatchSummary, names: Names): string | false {
  const { records, result } = words;
  const note = sentences(
    match.ending === 'forfeit' && `${winnerText(words, match, names)}.`,
    match.ending !== 'played' && match.ending !== 'forfeit' && result.endings[match.ending],
    departuresText(words, match, names),
    match.voided && records.voided,
  );
  return note !== '' && small(note);
}
