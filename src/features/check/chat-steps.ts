import { MINUTE_MS } from '../../base/clock.ts';
import { range } from '../../base/list.ts';
import { isServer } from '../../base/scope.ts';
import { isPublic } from '../../platform/delivery/index.ts';
import { mention } from '../../platform/discord/text.ts';
import { takingPart } from '../../platform/mentions/index.ts';
import { WAITS } from './calls.ts';
import { ASSUMPTIONS, type Assumption, CHAT_ASSUMPTIONS } from './findings.ts';
import { type CheckStep, expecting, picture, STEPS } from './steps.ts';

// The two checklists. That of a chat without the bot has steps of its own, which use only tokens.

const FOLLOW_UPS = 5;
/** Well within the life of the token that deletes the guest's message. */
const WAIT_FOR_GUEST_MS = 5 * MINUTE_MS;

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
    const sent = await calls.followUp({ ...draft, notifies: takingPart([person.id]) }, 'public');
    if (sent.value) {
      await calls.wait(WAITS.toAct);
      await calls.deleteReply(sent.value.id);
    }
    return {
      findings: { 'public-follow-up': expecting(sent, isPublic(sent.value)), mention: sent },
    };
  },
};

/** `Remove` deletes its message with the presser's token, as a guest's press edits a table. */
const guest: CheckStep = {
  name: 'guest',
  asks: 'guest-press',
  async run({ calls, context: { words }, temporary }) {
    const draft = { ...temporary(words.check.pressRemove), staysMs: WAIT_FOR_GUEST_MS };
    const sent = await calls.followUp(draft, 'public');
    return { findings: { 'guest-press': sent } };
  },
};

/** Buttons name a step by its index here, so new ones go at the end. */
const CHAT_STEPS: readonly CheckStep[] = [picture, followUps, guest, notification];

export interface Checklist {
  readonly steps: readonly CheckStep[];
  readonly assumptions: readonly Assumption[];
}

export const IN_SERVER: Checklist = { steps: STEPS, assumptions: ASSUMPTIONS };
const IN_CHAT: Checklist = { steps: CHAT_STEPS, assumptions: CHAT_ASSUMPTIONS };

export const checklistFor = (scopeId: string): Checklist =>
  isServer(scopeId) ? IN_SERVER : IN_CHAT;
