import { at } from '../../../base/list.ts';
import { type PublicView, publicView, type Round } from '../../../engine/index.ts';
import type { Message, Picture, Row } from '../../../platform/delivery/index.ts';
import { type Button, button, row } from '../../../platform/discord/components.ts';
import { bold, dotted, lines, sentences, small } from '../../../platform/discord/text.ts';
import { MATCH } from '../../../table/index.ts';
import { autoMoverOf, type MatchRecord, positionsOf } from '../../../table/model/index.ts';
import {
  endingDetails,
  outcomeNote,
  rosterOf,
  showdownPicture,
  winnerText,
  winningSeats,
} from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { type Names, tellLead, tellMoves } from '../../../words/story.ts';
import { WATCHING } from '../buttons.ts';

/** A position in a finished match. Both count from 0, and move 0 is the deal. */
export interface Cursor {
  readonly round: number;
  readonly move: number;
}

export interface ReplayPosition extends Cursor {
  readonly state: Round;
  readonly lastMove: number;
}

const within = (value: number, last: number): number => Math.max(0, Math.min(value || 0, last));

export function roundPositions(record: MatchRecord, wantedRound: number): ReplayPosition[] {
  const round = within(wantedRound, record.log.length - 1);
  const states = positionsOf(record, round);
  return states.map((state, move) => ({ round, move, state, lastMove: states.length - 1 }));
}

/** The position nearest to the one asked for. */
export function positionAt(record: MatchRecord, { round, move }: Cursor): ReplayPosition {
  const positions = roundPositions(record, round);
  return at(positions, within(move, positions.length - 1));
}

/** Null at the end of the match. */
export function cursorAfter(record: MatchRecord, position: ReplayPosition): Cursor | null {
  const { round, move, lastMove } = position;
  if (move < lastMove) return { round, move: move + 1 };
  return round < record.log.length - 1 ? { round: round + 1, move: 0 } : null;
}

const lastMoveText = (words: Words, view: PublicView, names: Names): string =>
  sentences(...tellMoves(words, view, view.history.slice(-1), names));

/** Every hand face up, under a line that tells the move. */
export function replayPicture(
  words: Words,
  record: MatchRecord,
  position: ReplayPosition,
): Picture {
  const view = publicView(record.setup.rules, position.state);
  // A match that was cut short has no last move to explain it, so its last position says so.
  const cutShort = record.ending !== 'played' && !cursorAfter(record, position);
  const headline = (names: Names): string => {
    if (cutShort) return winnerText(words, record, names);
    if (position.move === 0) return words.records.dealt;
    return lastMoveText(words, view, names).replace(/\.$/, '');
  };
  return showdownPicture(words, view, rosterOf(words, record.players), {
    hands: position.state.hands,
    headline,
    winners: cutShort ? winningSeats(record) : (view.result?.winners ?? []),
  });
}

function controls(words: Words, record: MatchRecord, position: ReplayPosition): Row[] {
  const { buttons, watching } = words;
  const { round, move, lastMove } = position;
  const { id, log } = record;
  const next = cursorAfter(record, position);
  const go = (label: string, to: Cursor, tag: string, possible = true): Button =>
    button(label, WATCHING.step({ table: id, round: to.round, move: to.move, tag }), {
      style: tag === 'next' ? 'main' : 'grey',
      disabled: !possible,
    });
  const start = next ?? { round: 0, move: 0 };
  const playId = WATCHING.replayPlay({ table: id, ...start });
  return [
    row(
      go('«', { round, move: 0 }, 'first', move > 0),
      go(buttons.previous, { round, move: move - 1 }, 'previous', move > 0),
      go(buttons.next, next ?? position, 'next', next !== null),
      go('»', { round, move: lastMove }, 'last', move < lastMove),
    ),
    row(
      button(watching.buttons.play, playId, { style: 'green' }),
      round > 0 && go(words.play.round(round), { round: round - 1, move: 0 }, 'earlier'),
      round < log.length - 1 &&
        go(words.play.round(round + 2), { round: round + 1, move: 0 }, 'later'),
    ),
    row(
      log.length > 1 &&
        button(watching.buttons.shareRound, WATCHING.replayShare({ table: id, round })),
      button(watching.buttons.shareMatch, WATCHING.replayShare({ table: id })),
      button(buttons.download, MATCH.download({ table: id })),
    ),
  ];
}

/** One position of a finished match. While it plays by itself, its only button stops it. */
export function replayMessage(
  words: Words,
  record: MatchRecord,
  position: ReplayPosition,
  state: 'playing' | 'stopped' = 'stopped',
): Message {
  const { buttons, watching, records } = words;
  const { round, move, lastMove } = position;
  const view = publicView(record.setup.rules, position.state);
  const roster = rosterOf(words, record.players);
  const told = (move === 0 ? tellLead : lastMoveText)(words, view, roster.quoted);
  const madeBy = autoMoverOf(record.autoMoves ?? [], round, move - 1);
  const stop = button(
    watching.buttons.stop,
    WATCHING.replayStop({ table: record.id, round, move }),
  );
  return {
    content: lines(
      bold(
        dotted(
          buttons.replay,
          words.play.round(round + 1),
          move === 0 ? records.dealt : records.move(move, lastMove),
        ),
      ),
      view.result
        ? lines(...endingDetails(words, view, view.result, roster).map(({ text }) => text))
        : told,
      madeBy && small(records.madeBy[madeBy]),
      outcomeNote(words, record, roster.quoted),
    ),
    pictures: [replayPicture(words, record, position)],
    rows: state === 'playing' ? [row(stop)] : controls(words, record, position),
  };
}
