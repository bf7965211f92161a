import type { Message, Row } from '../../platform/delivery/index.ts';
import { type Button, button, row } from '../../platform/discord/components.ts';
import { sentences } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { VOTE } from '../buttons.ts';
import { awaitedVoters, isForfeitable, votedEnding } from '../model/ending.ts';
import type { TableView } from '../model/view.ts';
import { rosterOf } from './roster.ts';
import { namesOf } from './status.ts';

// The vote to end a match.

const playOnButton = ({ buttons }: Words, { id }: TableView): Button =>
  button(buttons.playOn, VOTE.playOn({ table: id }));

/** Empty unless a vote is open or the match can be claimed. */
export function voteButtons(words: Words, table: TableView): Button[] {
  const end = button(
    words.buttons.endMatch,
    VOTE.end({ table: table.id, meant: votedEnding(table) }),
    {
      style: 'red',
    },
  );
  if (table.endVotes.length > 0) return [end, playOnButton(words, table)];
  return isForfeitable(table) ? [end] : [];
}

export function voteRows(words: Words, table: TableView): Row[] {
  const buttons = voteButtons(words, table);
  return buttons.length > 0 ? [row(...buttons)] : [];
}

/** What someone who has voted is told while the vote is open. */
export function votedMessage(words: Words, table: TableView): Message {
  const { ending } = words.table;
  const awaited = awaitedVoters(table);
  const ids = awaited.map((seat) => seat.person.id);
  return {
    content: sentences(
      ending.voted(namesOf(table, rosterOf(words, table.seats), ids)),
      awaited.some((seat) => seat.presence === 'idle') && ending.idleVoter,
    ),
    rows: [row(playOnButton(words, table))],
  };
}
