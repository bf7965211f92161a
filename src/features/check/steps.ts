import { type APIChannel, ChannelType, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import { isPublic, ORIGINAL } from '../../platform/delivery/index.ts';
import { holds } from '../../platform/discord/index.ts';
import { mention } from '../../platform/discord/text.ts';
import { takingPart } from '../../platform/mentions/index.ts';
import type { Words } from '../../words/en/index.ts';
import {
  type Attempt,
  type Calls,
  type CheckContext,
  type Draft,
  fileNameOf,
  WAITS,
} from './calls.ts';
import type { Assumption, Finding, Findings } from './findings.ts';
import { userCommand, userSelect } from './people.ts';

/** An upload that takes longer makes a game feel stuck. */
const SLOW_UPLOAD_MS = 3000;

/** What a step is given. */
export interface StepContext {
  readonly context: CheckContext;
  readonly calls: Calls;
  /** The check's message as it reads while the step runs. */
  readonly running: Draft;
  /** A public message, with a button that removes it if the bot cannot. */
  readonly temporary: (content: string) => Draft;
}

interface StepResult {
  readonly findings: Findings;
  /** The message that now holds the check, if the step replaced the one that was pressed. */
  readonly movedTo?: string;
}

export interface CheckStep {
  readonly name: keyof Words['check']['steps'];
  /** What only the moderator can confirm. They are asked unless its call has already failed. */
  readonly asks?: Assumption & keyof Words['check']['questions'];
  run(run: StepContext): Promise<StepResult>;
}

/** A call that Discord accepted passes only if its result is as expected. */
export const expecting = ({ outcome, ms }: Finding, isExpected: boolean): Finding => ({
  outcome: outcome === 'ok' && !isExpected ? 'differs' : outcome,
  ms,
});

export const within = ({ outcome, ms }: Finding, slowMs: number): Finding => ({
  outcome: outcome === 'ok' && ms > slowMs ? 'slow' : outcome,
  ms,
});

export const picture: CheckStep = {
  name: 'picture',
  asks: 'replace-picture',
  async run({ calls, running }) {
    const first = await calls.edit(ORIGINAL, { ...running, double: 1 });
    const second = await calls.edit(ORIGINAL, { ...running, double: 6 });
    const shown = second.value?.attachments.map(({ filename }) => filename).join();
    const replaced = expecting(second, shown === fileNameOf(6));
    return { findings: { upload: within(first, SLOW_UPLOAD_MS), 'replace-picture': replaced } };
  },
};

const dismissed: CheckStep = {
  name: 'dismissed',
  asks: 'edit-dismissed',
  async run({ calls, context: { words } }) {
    const hand = await calls.followUp({ content: words.check.dismissMe }, 'private');
    if (!hand.value) return { findings: { 'edit-dismissed': hand } };
    await calls.wait(WAITS.toAct);
    const edit = await calls.edit(hand.value.id, { content: words.check.stillHere });
    await calls.wait(WAITS.toSee);
    await calls.deleteReply(hand.value.id);
    return { findings: { 'edit-dismissed': edit } };
  },
};

const deleted: CheckStep = {
  name: 'deleted',
  asks: 'deleted-header',
  async run({ calls, running }) {
    // The check must outlive its message, even if the token then posts nothing more.
    const spare = await calls.followUp(running, 'private');
    if (!spare.value) return { findings: { 'follow-up-deleted': spare } };
    const deletion = await calls.deleteReply(ORIGINAL);
    if (deletion.outcome !== 'ok') {
      return { findings: { 'follow-up-deleted': deletion }, movedTo: spare.value.id };
    }
    const after = await calls.followUp(running, 'private');
    if (!after.value) return { findings: { 'follow-up-deleted': after }, movedTo: spare.value.id };
    await calls.deleteReply(spare.value.id);
    const findings = { 'follow-up-deleted': after, 'deleted-header': after };
    return { findings, movedTo: after.value.id };
  },
};

async function publicFollowUp({ calls, context, temporary }: StepContext): Promise<Finding> {
  const sent = await calls.followUp(temporary(context.words.check.temporary), 'public');
  if (sent.value) await calls.deleteReply(sent.value.id);
  return expecting(sent, isPublic(sent.value));
}

async function nonceWithUpload({ calls, context, temporary }: StepContext): Promise<Finding> {
  const draft = { ...temporary(context.words.check.temporary), double: 1, nonce: context.id };
  const first = await calls.post(context.channelId, draft);
  if (!first.value) return first;
  const second = await calls.post(context.channelId, draft);
  const ids = new Set([first.value.id, second.value?.id ?? first.value.id]);
  for (const id of ids) await calls.deletePost(context.channelId, id);
  return expecting(second, ids.size === 1);
}

async function thread({ calls, context, temporary }: StepContext): Promise<Finding | undefined> {
  const { threadParentId: parent, words } = context;
  if (!parent) return undefined;
  const started: Attempt<APIChannel> = await calls.byBot('POST', Routes.threads(parent), {
    body: {
      name: words.check.title,
      type: ChannelType.PublicThread,
      // Should the bot die now, Discord puts the thread away by itself.
      auto_archive_duration: ThreadAutoArchiveDuration.OneHour,
    },
  });
  if (!started.value) return started;
  const { id } = started.value;
  const posted = await calls.post(id, { ...temporary(words.check.temporary), nonce: id });
  if (posted.value) await calls.deletePost(id, posted.value.id);
  if (holds(context.botPermissions, 'ManageThreads'))
    await calls.byBot('DELETE', Routes.channel(id));
  else await calls.byBot('PATCH', Routes.channel(id), { body: { archived: true } });
  // Discord announces a new thread in its channel, in a message that has the thread's id.
  await calls.deletePost(parent, id);
  return { outcome: posted.outcome, ms: started.ms + posted.ms };
}

const channel: CheckStep = {
  name: 'channel',
  async run(run) {
    const [followUp, nonce, threads, command] = await Promise.all([
      publicFollowUp(run),
      nonceWithUpload(run),
      thread(run),
      userCommand(run),
    ]);
    return {
      findings: {
        'public-follow-up': followUp,
        'nonce-upload': nonce,
        thread: threads,
        'user-command': command,
        'user-select': await userSelect(run),
      },
    };
  },
};

const notification: CheckStep = {
  name: 'mention',
  asks: 'mention',
  async run({ calls, context: { id, channelId, person, words }, temporary }) {
    const draft = temporary(`${mention(person.id)} ${words.check.temporary}`);
    const sent = await calls.post(channelId, {
      ...draft,
      notifies: takingPart([person.id]),
      nonce: id,
    });
    if (sent.value) {
      await calls.wait(WAITS.toAct);
      await calls.deletePost(channelId, sent.value.id);
    }
    return { findings: { mention: sent } };
  },
};

/** Buttons name a step by its index here, so new ones go at the end. */
export const STEPS: readonly CheckStep[] = [picture, dismissed, deleted, channel, notification];
