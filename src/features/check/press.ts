import { isServer } from '../../base/scope.ts';
import { ORIGINAL } from '../../platform/delivery/index.ts';
import type { ArgsOf } from '../../platform/discord/buttons.ts';
import { FOR_NEW_THREAD, lacking, type Permission } from '../../platform/discord/index.ts';
import { type CheckContext, callsOf } from './calls.ts';
import { checklistFor } from './chat-steps.ts';
import { changeTestMessages } from './clean-up.ts';
import { type CHECK, type Finding, parseFindings } from './findings.ts';
import {
  openingMessage,
  type Progress,
  progressMessage,
  questionMessage,
  runningMessage,
  temporaryMessage,
} from './messages.ts';
import { type CheckStep, expecting, within } from './steps.ts';

/** Half of Discord's deadline, which also has to cover the press's way to the bot. */
const SLOW_RESPONSE_MS = 1500;

const ANSWERS = new Map<string, Finding['outcome']>([
  ['yes', 'ok'],
  ['no', 'differs'],
  ['missed', 'skipped'],
]);

async function runStep(context: CheckContext, step: CheckStep, before: Progress): Promise<void> {
  const { words, reply, clock } = context;
  const running = runningMessage(words, before);
  const startedAt = clock.now();
  // Only one process can give the first response, so only one goes on to post in the channel.
  if (!(await reply.update(running)).ok) return;
  // The slowest is reported, since the deadline holds for every press.
  const ms = Math.max(clock.now() - startedAt, before.findings['first-response']?.ms ?? 0);

  const calls = callsOf(context);
  const temporary = (content: string) => temporaryMessage(words, content);
  const result = await step.run({ context, calls, running, temporary });
  const findings = {
    ...before.findings,
    ...result.findings,
    'first-response': within({ outcome: 'ok', ms }, SLOW_RESPONSE_MS),
  };
  await calls.show(
    result.movedTo ?? ORIGINAL,
    step.asks && findings[step.asks]?.outcome === 'ok'
      ? { ...questionMessage(words, { ...before, findings }, step.asks), keepsPictures: true }
      : progressMessage(words, { ...before, step: before.step + 1, findings }),
  );
}

/** Where a press leads that runs no step. */
function after(verb: string, progress: Required<Progress>): Progress {
  const { list, step, findings } = progress;
  if (verb === 'stop') return { ...progress, step: list.steps.length };
  const [asked, outcome] = [list.steps[step]?.asks, ANSWERS.get(verb)];
  const answered = asked && outcome && { [asked]: { ms: findings[asked]?.ms ?? 0, outcome } };
  return { ...progress, step: step + 1, findings: { ...findings, ...answered } };
}

/** Answers a press on the test card as a tap on a hand is answered: with text that names no file. */
async function tryKeepingPicture(
  context: CheckContext,
  before: Progress,
  next: Progress,
): Promise<void> {
  const { words, reply, clock } = context;
  const startedAt = clock.now();
  const sent = await reply.sendText('update', runningMessage(words, before), { keepsFiles: true });
  if (!sent.ok) return;
  const kept = expecting({ outcome: 'ok', ms: clock.now() - startedAt }, sent.value.hasFiles);
  const findings = { ...next.findings, 'keep-picture': kept };
  await callsOf(context).show(ORIGINAL, progressMessage(words, { ...next, findings }));
}

function missingPermissions(context: CheckContext): Permission[] {
  const { botLacks, botPermissions, threadParentId } = context;
  const forThreads = threadParentId ? lacking(botPermissions, FOR_NEW_THREAD) : [];
  return [...new Set([...botLacks, ...forThreads])];
}

/** Every button of the check. Outside servers there are no managers, and anyone may run it. */
export async function press(
  context: CheckContext,
  args: ArgsOf<typeof CHECK.check>,
): Promise<unknown> {
  const { verb, step: index = 0, findings: packed = '' } = args;
  const { reply, words, scopeId, clock } = context;
  if (verb === 'remove') {
    return (await reply.acknowledge()) && callsOf(context).deleteReply(ORIGINAL);
  }
  if (isServer(scopeId) && !context.isManager) return reply.ephemeral(words.refusals.needsManager);
  const list = checklistFor(scopeId);
  if (verb === 'start') return reply.update(openingMessage(words, list));
  const findings = parseFindings(packed, list.assumptions);
  const progress = { list, step: index, findings, lacks: missingPermissions(context) };
  const step = list.steps[progress.step];
  if (verb === 'go' && step) return runStep(context, step, progress);
  const next = after(verb, progress);
  const answered = ANSWERS.has(verb) && step?.asks;
  if (answered === 'replace-picture') return tryKeepingPicture(context, progress, next);
  // The guest's message is still up if nobody pressed its button.
  if (answered === 'guest-press')
    await changeTestMessages(context, (all) => all.map((one) => ({ ...one, dueAt: clock.now() })));
  return reply.update(progressMessage(words, next));
}
