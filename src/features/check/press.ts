import { isServer } from '../../base/scope.ts';
import { ORIGINAL } from '../../platform/delivery/index.ts';
import type { ArgsOf } from '../../platform/discord/buttons.ts';
import { type CheckContext, callsOf } from './calls.ts';
import { checklistFor } from './chat-steps.ts';
import { type CHECK, type Finding, parseFindings } from './findings.ts';
import {
  openingMessage,
  type Progress,
  progressMessage,
  questionMessage,
  runningMessage,
  temporaryMessage,
} from './messages.ts';
import { type CheckStep, within } from './steps.ts';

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
function after(verb: string, { list, step, findings }: Required<Progress>): Progress {
  if (verb === 'stop') return { list, step: list.steps.length, findings };
  const [asked, outcome] = [list.steps[step]?.asks, ANSWERS.get(verb)];
  const answered = asked && outcome && { [asked]: { ms: findings[asked]?.ms ?? 0, outcome } };
  return { list, step: step + 1, findings: { ...findings, ...answered } };
}

/** Every button of the check. Outside servers there are no managers, and anyone may run it. */
export async function press(
  context: CheckContext,
  args: ArgsOf<typeof CHECK.check>,
): Promise<unknown> {
  const { verb, step: index = 0, findings: packed = '' } = args;
  const { reply, words, scopeId } = context;
  if (verb === 'remove') {
    return (await reply.acknowledge()) && callsOf(context).deleteReply(ORIGINAL);
  }
  if (isServer(scopeId) && !context.isManager) return reply.ephemeral(words.refusals.needsManager);
  const list = checklistFor(scopeId);
  if (verb === 'start') return reply.update(openingMessage(words, list));
  const progress = { list, step: index, findings: parseFindings(packed, list.assumptions) };
  const step = list.steps[progress.step];
  if (verb === 'go' && step) return runStep(context, step, progress);
  return reply.update(progressMessage(words, after(verb, progress)));
}
