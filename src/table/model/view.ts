import type { PublicView, RoundResult, SheetRow } from '../../engine/index.ts';
import { hashOf, publicView } from '../../engine/index.ts';
import { beganWithComputer, type Table } from './table.ts';

const PUBLIC_FIELDS = [
  'scopeId',
  'id',
  'channelId',
  'locale',
  'edition',
  'hostId',
  'setup',
  'seats',
  'removed',
  'rematch',
  'followers',
  'solo',
  'booking',
  'step',
  'timedOut',
  'ready',
  'endVotes',
  'voteNews',
  'endedBy',
  'dealsAt',
  'timer',
  'matchClock',
  'ended',
] as const;

type PublicFields = Pick<Table, (typeof PUBLIC_FIELDS)[number]>;

/** What anyone may know of a table. It has no field for a hidden tile or for the deal's secret. */
export interface TableView extends PublicFields {
  /** The commitment to the secret. */
  readonly dealHash: string;
  readonly cut: string;
  /** Null in the lobby. */
  readonly round: PublicView | null;
  readonly previous: RoundResult | null;
  readonly sheet: readonly SheetRow[];
}

/** Built field by field, so that a secret added to `Table` stays out until it is listed above. */
export function tableView(table: Table): TableView {
  const { match } = table;
  return {
    ...(Object.fromEntries(PUBLIC_FIELDS.map((field) => [field, table[field]])) as PublicFields),
    dealHash: hashOf(table.secret),
    cut: match?.seed.cut ?? '',
    round: match && publicView(match.rules, match.round),
    previous: match?.previous ?? null,
    sheet: match?.sheet ?? [],
  };
}

/** Whether hands show what is unseen and lacked. Unless the host chose, they do with a computer. */
export const isCounting = (table: TableView): boolean =>
  table.setup.counting ?? beganWithComputer(table);
