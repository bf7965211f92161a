import type { Thinker } from '../computer/index.ts';
import type { Binding } from '../platform/discord/buttons.ts';
import type { Request } from '../platform/discord/index.ts';
import type { JobHandlers } from '../platform/jobs/index.ts';
import type { Platform } from '../platform/services.ts';
import { deadlineRunner } from './deadlines.ts';
import { explainHandlers } from './handlers/explain.ts';
import { gameHandlers } from './handlers/games.ts';
import { handHandlers } from './handlers/hand.ts';
import { editorHandlers } from './handlers/house-rules.ts';
import { invitationHandlers } from './handlers/invitation.ts';
import { settingsHandlers } from './handlers/lobby-settings.ts';
import { matchHandlers } from './handlers/match.ts';
import { partnerHandlers } from './handlers/partners.ts';
import { lobbyHandlers, tableHandlers } from './handlers/table.ts';
import { voteHandlers } from './handlers/vote.ts';
import type { Table } from './model/table.ts';
import { resultPost } from './play/announce-result.ts';
import { questionSlot } from './screens/invitation.ts';
import type { TableServices } from './services.ts';
import { ANNOUNCE_RESULT, DEADLINE, SHOW_TABLE } from './store/jobs.ts';
import { askOf } from './store/mentions.ts';

export const TABLE_BINDINGS: readonly Binding<Request & TableServices>[] = [
  ...lobbyHandlers,
  ...settingsHandlers,
  ...invitationHandlers,
  ...partnerHandlers,
  ...editorHandlers,
  ...tableHandlers,
  ...voteHandlers,
  ...handHandlers,
  ...explainHandlers,
  ...matchHandlers,
  ...gameHandlers,
];

export function tableJobs(
  services: TableServices,
  { outbox, uptime, thinker, serverChannels }: Platform & { readonly thinker: Thinker },
  onChange: (table: Table) => void,
): JobHandlers {
  const { tables, delivery, clock } = services;
  const runDeadline = deadlineRunner({
    tables,
    thinker,
    clock,
    onChange,
    outagesOf: (scopeId) => uptime.outages(scopeId),
    shownAt: (table, userId) => delivery.shownAt(table, userId, table.step),
    wasAsked: (table, seat) => delivery.isPosted(table, questionSlot(seat)),
    onUnasked: (table, seat) => services.mentions.takeBack(askOf(table, seat)),
  });
  return {
    // After an outage many tables are due at once, and players' taps must still get through.
    [DEADLINE]: { concurrency: 64, run: runDeadline },
    [SHOW_TABLE]: delivery,
    [ANNOUNCE_RESULT]: outbox.handler(resultPost(services, serverChannels)),
  };
}
