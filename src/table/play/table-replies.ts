import { MAIN, type ResponsePlan, type Screens } from '../../platform/delivery/index.ts';
import type { Table } from '../model/table.ts';
import type { HandMode } from '../screens/hand.ts';
import type { TableContext } from '../services.ts';

/** The ways of answering an interaction with one of its table's own messages. */
export class TableReplies {
  readonly table: Table;
  readonly #context: TableContext;
  readonly #screens: Screens<HandMode>;

  constructor(context: TableContext, table: Table, screens: Screens<HandMode>) {
    this.table = table;
    this.#context = context;
    this.#screens = screens;
  }

  /** Posts the player's hand at the bottom of the channel, in place of the old one. */
  postHand(mode?: HandMode): Promise<void> {
    return this.#respond({ slot: this.#context.person.id, kind: 'ephemeral', mode });
  }

  /** Rewrites the hand whose button was pressed. */
  updateHand(mode?: HandMode): Promise<void> {
    const { ended, match, ready, handled } = this.table;
    const slot = this.#context.person.id;
    // Between rounds, `Refresh` commits nothing and `Next round` makes its player ready.
    const hasJustEnded =
      Boolean(match?.round.result) && handled.includes(this.#context.id) && !ready.includes(slot);
    return this.#respond({
      slot,
      kind: 'update',
      mode,
      dropsOldPicture: ended !== null || hasJustEnded,
    });
  }

  /** Posts the table at the bottom of the channel, in place of the old one. */
  postTable(): Promise<void> {
    return this.#respond({ slot: MAIN, kind: 'public', keepTokenFor: this.#context.person.id });
  }

  /** Answers a press on the table, whose token then edits it without any permission. */
  updateTable(): Promise<void> {
    const { id, person } = this.#context;
    const kind = this.table.handled.includes(id) ? 'update' : 'acknowledge';
    return this.#respond({ slot: MAIN, kind, keepTokenFor: person.id });
  }

  /** If the table's token is old, renews it with that of a press on the table. */
  async renewTable(): Promise<void> {
    const { delivery, messageId } = this.#context;
    if (await delivery.needsToken(this.table, messageId))
      await this.#respond({ slot: MAIN, kind: 'acknowledge' });
  }

  /** Answers `My hand` on the table. */
  async postHandFromTable(mode?: HandMode): Promise<void> {
    await this.renewTable();
    await this.postHand(mode);
  }

  /** Answers with the hand: in place of a private message that was pressed, else as a new one. */
  showHand(mode?: HandMode): Promise<void> {
    const { messageId, pressedInPrivate } = this.#context;
    if (messageId === null) return this.postHand(mode);
    return pressedInPrivate ? this.updateHand(mode) : this.postHandFromTable(mode);
  }

  #respond(plan: ResponsePlan<HandMode>): Promise<void> {
    return this.#context.delivery.respond(this.#screens, this.#context, plan);
  }
}

export type TableAnswer = (replies: TableReplies) => unknown;

export const showSettings: TableAnswer = (replies) =>
  replies.showHand({ reading: { panel: 'more' } });

/** Answers the interaction that has changed a table, and shows the change to everyone else. */
export async function answerAt(
  context: TableContext,
  table: Table,
  answer: TableAnswer,
): Promise<void> {
  const screens = await context.delivery.screensOf(table);
  const answered = answer(new TableReplies(context, table, screens));
  context.delivery.show(screens);
  await answered;
}
