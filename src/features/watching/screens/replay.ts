import { at } from '../../../base/list.ts';
import { type PublicView, publicView, type Round } from '../../../engine/index.ts';
import type { Message, Picture, Row } from '../../../platform/delivery/index.ts';
import { type Button, button, row } from '../../../platform/discord/components.ts';
import { bold, dotted, lines, sentences, small } from '../../../platform/discord/text.ts';
import { MATCH } from '../../../table/index.ts';
import { autoMoverOf, type MatchRecord, positionsOf } from '../../../table/model/index.ts';
import {
  BUTTON_ROW,
  belowText,
  outcomeNote,
  ROOM,
  rosterOf,
  roundMessage,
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

/** A match that was cut short has no last move to explain it, so its last position says so. */
const isCutShort = (record: MatchRecord, position: ReplayPosition): boolean =>
  record.ending !== 'played' && !cursorAfter(record, position);

/** Every hand face up, under a line that tells the move. */
export function replayPicture(
  words: Words,
  record: MatchRecord,
  position: ReplayPosition,
  height?: number,
): Picture {
  const view = publicView(record.setup.rules, position.state);
  const cutShort = isCutShort(record, position);
  const headline = (names: Names): string => {
    if (cutShort) return winnerText(words, record, names);
    if (position.move === 0) return words.records.dealt;
    return lastMoveText(words, view, names).replace(/\.$/, '');
  };
  return showdownPicture(words, view, rosterOf(words, record.players), {
    hands: position.state.hands,
    headline,
    height,
    winners: cutShort ? winningSeats(record) : (view.result?.winners ?? []),
  });
}

function controls(words: Words, record: MatchRecord, position: ReplayPosition): Row[] {
  const { buttons, watching } = words;
  const { round, move, lastMove } = position;
  const { id } = record;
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
      button(buttons.more, WATCHING.replayMore({ table: id, round, move })),
    ),
  ];
}

const heading = (
  { buttons, play, records }: Words,
  { round, move, lastMove }: ReplayPosition,
): string =>
  dotted(
    buttons.replay,
    play.round(round + 1),
    move === 0 ? records.dealt : records.move(move, lastMove),
  );

/** Its buttons can take three rows, and the note of a picture that is on its way a line. */
const MORE_ROOM = ROOM.private - 2 * BUTTON_ROW;
const MORE_HEIGHT = 520;

/** `More`: every hand, the arithmetic of a round that has ended, other rounds, and ways to share. */
export function replayMore(words: Words, record: MatchRecord, position: ReplayPosition): Message {
  const { buttons, watching } = words;
  const { id: table, log } = record;
  const { round, move, state } = position;
  const view = publicView(record.setup.rules, state);
  const roster = rosterOf(words, record.players);
  const toRound = (to: number, tag: string): Button | false =>
    to in log &&
    button(words.play.round(to + 1), WATCHING.step({ table, round: to, move: 0, tag }));
  const look = {
    room: MORE_ROOM,
    heading: heading(words, position),
    below: [outcomeNote(words, record, roster.quoted)],
  };
  const shown = view.result
    ? roundMessage(words, view, view.result, roster, look)
    : {
        content: lines(bold(look.heading), ...look.below),
        pictures: [replayPicture(words, record, position, MORE_HEIGHT)],
      };
  return {
    ...shown,
    rows: [
      row(
        button(buttons.back, WATCHING.step({ table, round, move, tag: 'back' })),
        toRound(round - 1, 'earlier'),
        toRound(round + 1, 'later'),
      ),
      row(
        log.length > 1 &&
          button(watching.buttons.shareRound, WATCHING.replayShare({ table, round })),
        button(watching.buttons.shareMatch, WATCHING.replayShare({ table })),
        button(buttons.download, MATCH.download({ table })),
      ),
    ],
  };
}

/** One position of a finished match. While it plays by itself, its only button stops it. */
export function replayMessage(
  words: Words,
  record: MatchRecord,
  position: ReplayPosition,
  state: 'playing' | 'stopped' = 'stopped',
): Message {
  const { watching, records } = words;
  const { round, move } = position;
  const view = publicView(record.setup.rules, position.state);
  const roster = rosterOf(words, record.players);
  const told = (move === 0 ? tellLead : lastMoveText)(words, view, roster.quoted);
  const winners = view.result?.winners.map((seat) => at(roster.quoted, seat)) ?? [];
  const ending = isCutShort(record, position)
    ? outcomeNote(words, record, roster.quoted)
    : winners.length > 0 && bold(words.result.winsRound(winners));
  const madeBy = autoMoverOf(record.autoMoves ?? [], round, move - 1);
  const stop = button(
    watching.buttons.stop,
    WATCHING.replayStop({ table: record.id, round, move }),
  );
  return {
    content: lines(
      small(bold(heading(words, position))),
      sentences(told, ending),
      madeBy && small(records.madeBy[madeBy]),
    ),
    pictures: [belowText(replayPicture(words, record, position))],
    rows: state === 'playing' ? [row(stop)] : controls(words, record, position),
  };
}
