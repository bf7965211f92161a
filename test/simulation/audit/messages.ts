import { isServer } from '../../../src/base/scope.ts';
import type { Message as Wanted } from '../../../src/platform/delivery/message.ts';
import { MAIN } from '../../../src/platform/delivery/screen.ts';
import {
  canUseChannel,
  isLive,
  type SentMessages,
  slotOf,
} from '../../../src/platform/delivery/sent-messages.ts';
import type { Message } from '../../../src/playground/index.ts';
import type { Records } from '../../../src/records/records.ts';
import type { Table } from '../../../src/table/model/table.ts';
import { screensOf } from '../../../src/table/play/table-delivery.ts';
import { addedTo } from '../../support/added-to.ts';
import { has, isHand, isTable, tableIdOf } from '../buttons.ts';
import { isTableInReach } from '../chats.ts';
import type { Scene } from '../scene.ts';

const shows = (message: Message, wanted: Wanted) =>
  message.content === wanted.content.trim() &&
  `${message.attachments[0]?.data ?? ''}` === (JSON.stringify(wanted.pictures?.[0]?.scene) ?? '');

const hasChannel = (table: Table, sent: SentMessages) =>
  isServer(table.scopeId) && canUseChannel(sent);

/** Compares what Discord shows with what the store holds. */
export class Messages {
  readonly #scene: Scene;
  readonly #records: Records;
  /** The latest version of each of the bot's public messages, deleted or not. */
  readonly #public = new Map<string, Message>();
  /** When each channel last refused the bot. */
  readonly #refusedAt = new Map<string, number>();
  readonly #compared = new WeakSet<Table>();

  constructor(scene: Scene, records: Records) {
    this.#scene = scene;
    this.#records = records;
    scene.standIn.onMessage((message) => {
      if (message.author.bot && !message.ephemeral) this.#public.set(message.id, message);
    });
    scene.standIn.onRequest(({ global, status, params, at }) => {
      if (global && status === 403) this.#refusedAt.set(params[0]!, at);
    });
  }

  /** For a live table that owes no delivery, while no call is in flight. */
  async checkLive(table: Table, sent: SentMessages) {
    const { standIn, check, count, timeline, deleted } = this.#scene;
    const posts = standIn.world.channels.get(table.channelId)?.posts;
    if (!posts || this.#compared.has(table)) return;
    this.#compared.add(table);
    const screens = await screensOf(table, this.#records, addedTo);
    const messageIn = (slot: string) => posts.get(slotOf(sent, slot).messageId ?? '')?.message;
    const wanted = (slot: string, mode?) =>
      screens.screen(slot, { locale: slotOf(sent, slot).locale, lacks: sent.lacks, mode })?.message;
    const expect = (holds: unknown, slot: string) =>
      check(
        holds,
        'messages match the store',
        () => `${slot} of ${table.id}: ${messageIn(slot)?.content}`,
      );
    count('comparisons of messages with the store');

    const shown = messageIn(MAIN);
    const deletedUnheard = deleted.has(slotOf(sent, MAIN).messageId ?? '');
    if (isTableInReach(this.#scene, sent) && shown) expect(shows(shown, wanted(MAIN)!), MAIN);
    if (hasChannel(table, sent) && !table.solo) {
      if (!deletedUnheard) expect(shown && shows(shown, wanted(MAIN)!), MAIN);
      for (const slot of ['reminder', 'vote'])
        expect(!wanted(slot) === !slotOf(sent, slot).notice, slot);
    }
    for (const [userId, { isPublic, token, mode }] of Object.entries(sent.slots)) {
      const hand = messageIn(userId);
      const inReach = isLive(token, timeline.now()) && standIn.world.tokens.find(token.value);
      if (isPublic || !inReach || !hand || !isHand(hand)) continue;
      const inMode = wanted(userId, mode?.value)!;
      expect(shows(hand, inMode) || shows(hand, wanted(userId)!), userId);
    }
  }

  /** For a table that is gone: its result was shown, and whatever else it left is a stray. */
  async checkEnded(table: Table, sent: SentMessages) {
    const { standIn, deleted, check, count, trace } = this.#scene;
    const { id, channelId, ended } = table;
    const posts = standIn.world.channels.get(channelId)?.posts;
    const barred = !hasChannel(table, sent) || (this.#refusedAt.get(channelId) ?? 0) >= ended!.at;
    if (!posts || ended!.how === 'unreachable') return;

    const screens = await screensOf(table, this.#records, addedTo);
    const { content } = screens.screen(MAIN, { lacks: [] })!.message;
    // The `Play` on a closed lobby runs a command, and names no table.
    const own = [...this.#public.values()].filter((message) =>
      message.buttons.some(({ custom_id }) => !custom_id?.startsWith('run:'))
        ? tableIdOf(message) === id
        : message.channel.id === channelId,
    );
    const results = own.filter((message) => message.content === content);
    const told = results.some((message) => posts.has(message.id) || deleted.has(message.id));
    check(told || barred, 'a result is shown', () => `${id} in ${channelId}`);
    if (!told) count('results not shown, for want of permission');

    const mentions = own.filter((one) => has(one, 'play-again'));
    if (mentions.length > 0) count('ends of slow games told');
    if (screens.publicSlots.includes('end') && !table.booking?.fixture)
      check(mentions.length > 0 || barred, 'the end of a slow game is told', () => id);

    const left = own.filter((message) => posts.has(message.id));
    const strays = {
      tables: left.filter(isTable).slice(table.match || !told ? 1 : 0),
      reminders: left.filter((message) => has(message, 'fetch')),
    };
    for (const [kind, messages] of Object.entries(strays)) {
      if (messages.length > 0) trace?.(`Stray ${kind} of ${id}: ${messages.map((one) => one.id)}`);
      count(
        `stray ${kind}${barred || this.#refusedAt.has(channelId) ? ', for want of permission' : ''}`,
        messages.length,
      );
    }
  }
}
