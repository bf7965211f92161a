import type { HumanSeat, Table } from './table.ts';

/** The latest request to end a match, or its refusal. Players are given by their tickets. */
export interface VoteNews {
  readonly kind: 'asked' | 'refused';
  readonly by: number;
  /** Those whom it concerns. A refusal concerns a player until their next move. */
  readonly to: readonly number[];
  /** Those of them whom the gate for mentions let through. */
  readonly mentioned: readonly number[];
  readonly edition: number;
}

/** For the change that is being made to this table. Storing it fills in `mentioned`. */
export const voteNews = (
  { edition }: Table,
  kind: VoteNews['kind'],
  by: HumanSeat,
  to: readonly HumanSeat[],
): VoteNews => ({
  kind,
  by: by.ticket,
  to: to.map(({ ticket }) => ticket),
  mentioned: [],
  edition: edition + 1,
});

/** A player who moves has seen that their request was refused. */
export const withoutRefusalTo = (news: VoteNews | undefined, seat?: HumanSeat) =>
  news?.kind === 'refused' ? { ...news, to: news.to.filter((one) => one !== seat?.ticket) } : news;
