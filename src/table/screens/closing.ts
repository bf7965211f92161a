import type { Message } from '../../platform/delivery/index.ts';
import { confirmMessage } from '../../platform/discord/index.ts';
import { bold, dotted, lines, sentences } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { VOTE, type Way } from '../buttons.ts';
import type { Closing } from '../model/closing.ts';
import { type Standing, stakeOf } from '../model/who-won.ts';
import type { AddedTo } from './additions.ts';
import { rosterOf } from './roster.ts';

// The questions that are asked before a table is closed.

/** Stands for the key of a closing, at a table that cannot be read. */
export const DAMAGED = 'damaged';

export const damagedQuestion = (words: Words, tableId: string): Message =>
  confirmMessage(
    words,
    words.asks.damaged,
    VOTE.endNow({ table: tableId, confirmed: DAMAGED, way: 'moderate' }),
  );

function consequence(
  words: Words,
  { table, results }: Closing,
  names: readonly string[],
  way: Way,
  userId: string,
): string {
  const { asks } = words;
  const isLeaving = way.startsWith('leave');
  const isResigning = way === 'resign';
  if (!table.ended)
    return sentences(
      asks.resignSeat,
      stakeOf(table, userId) === 'loss' ? asks.youLose : asks.youLoseIfFinished,
    );
  if (table.solo && !isResigning) return asks.solo;
  if (!results) return isLeaving && table.booking ? asks.fixture : asks.lobby;
  const who = (result: Standing['result']): string[] =>
    names.filter((_, seat) => results[seat] === result);
  const [winners, losers, level] = [who('won'), who('lost'), who('tied')];
  return sentences(
    isResigning ? asks.resign : isLeaving ? asks.leaveMatch : asks.endMatch,
    winners.length > 0 ? asks.win(winners) : asks.nobodyWins,
    level.length > 0 && asks.draw(level),
    losers.length > 0 && asks.lose(losers),
    results.every((result) => !result) && asks.unrated,
  );
}

/** Names the game and its players, and says what the record would hold. */
export function closingQuestion(
  words: Words,
  addedTo: AddedTo,
  closing: Closing,
  way: Way,
  userId: string,
): Message {
  const { table, key } = closing;
  const names = rosterOf(words, table.seats).quoted;
  const added = addedTo('closing', words, table);
  return confirmMessage(
    words,
    lines(
      dotted(bold(words.presets[table.setup.preset].name), names.join(', ')),
      sentences(consequence(words, closing, names, way, userId), added.text),
    ),
    VOTE.endNow({ table: table.id, confirmed: key, way }),
  );
}
