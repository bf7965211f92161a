import { MessageFlags } from 'discord.js';
import { range } from '../../base/list.ts';
import { mention } from '../../platform/discord/text.ts';
import { WAITS } from './calls.ts';
import { type CheckStep, expecting, picture } from './steps.ts';

// The check of a place without the bot. It uses token routes alone.

const FOLLOW_UPS = 5;

const followUps: CheckStep = {
  name: 'followUps',
  async run({ calls, context: { words } }) {
    const sent = [];
    for (const _ of range(FOLLOW_UPS)) {
      sent.push(await calls.followUp({ content: words.check.running }, 'private'));
    }
    for (const { value } of sent) if (value) await calls.deleteReply(value.id);
    const worst = sent.find(({ outcome }) => outcome !== 'ok') ?? sent.at(-1);
    return { findings: { 'five-follow-ups': worst } };
  },
};

const notification: CheckStep = {
  name: 'mention',
  asks: 'mention',
  async run({ calls, context: { person, words }, temporary }) {
    const draft = temporary(`${mention(person.id)} ${words.check.temporary}`);
    const sent = await calls.followUp({ ...draft, notifies: [person.id] }, 'public');
    if (sent.value) {
      await calls.wait(WAITS.toAct);
      await calls.deleteReply(sent.value.id);
    }
    const isPublic = ((sent.value?.flags ?? 0) & MessageFlags.Ephemeral) === 0;
    return { findings: { 'public-follow-up': expecting(sent, isPublic), mention: sent } };
  },
};

/** `Remove` deletes its message with the presser's token, as a guest's press edits a table. */
const guest: CheckStep = {
  name: 'guest',
  asks: 'guest-press',
  async run({ calls, context: { words }, temporary }) {
    const sent = await calls.followUp(temporary(words.check.pressRemove), 'public');
    return { findings: { 'guest-press': sent } };
  },
};

/** Buttons name a step by its index here, so new ones go at the end. */
export const CHAT_STEPS: readonly CheckStep[] = [picture, followUps, guest, notification];
