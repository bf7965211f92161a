import type { Hint, Reason } from '../computer/index.ts';
import type { SeatView } from '../engine/index.ts';
import type { Words } from './en/index.ts';
import { moveText } from './move-text.ts';

export function tellReason({ coach }: Words, { kind, figure }: Reason): string {
  const said = coach.reasons[kind];
  return typeof said === 'string' ? said : said(figure);
}

/** The move and why, in two short sentences. */
export function tellHint(
  words: Words,
  view: SeatView,
  { move, reason, over, isForced }: Hint,
): string {
  const { hint } = words.coach;
  const named = `**${moveText(words, view, move)}**`;
  const advice = over ? hint.moveOver(named, moveText(words, view, over)) : hint.move(named);
  // The line above a hint already says why a player must draw.
  if (move.kind === 'draw') return advice;
  const why = reason ? tellReason(words, reason) : isForced ? hint.forced : hint.byTrial;
  return `${advice} ${why}`;
}
