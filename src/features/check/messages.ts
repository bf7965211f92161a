import type { Message } from '../../platform/delivery/index.ts';
import { type Button, button, type Look, row } from '../../platform/discord/components.ts';
import type { Permission } from '../../platform/discord/index.ts';
import { bold, dotted, lines, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { type Checklist, IN_SERVER } from './chat-steps.ts';
import { CHECK, type Findings, makeFindings } from './findings.ts';
import { report } from './report.ts';
import type { CheckStep } from './steps.ts';

/** All that there is to know of a check. Each of its buttons carries the step and the findings. */
export interface Progress {
  /** Unset in a server. */
  readonly list?: Checklist;
  /** An index into the list's steps. Past the last, the check is over. */
  readonly step: number;
  readonly findings: Findings;
  /** The permissions that the bot lacked at the latest press. */
  readonly lacks?: readonly Permission[];
}

type Verb = 'go' | 'skip' | 'stop' | 'yes' | 'no' | 'missed';

function control(words: Words, verb: Verb, progress: Progress, look?: Look): Button {
  const findings = makeFindings(progress.findings, progress.list?.assumptions);
  const id = CHECK.check({ verb, step: progress.step, findings });
  return button(words.check.buttons[verb], id, look);
}

const heading = ({ check }: Words, { step, list = IN_SERVER }: Progress): string =>
  bold(dotted(check.title, `${step + 1}/${list.steps.length}`));

const controls = (words: Words, progress: Progress, look?: Look): Message['rows'] => [
  row(
    control(words, 'go', progress, look),
    control(words, 'skip', progress),
    control(words, 'stop', progress),
  ),
];

/** Says what the next step will do, or gives the report if none is left. */
export function progressMessage(words: Words, progress: Progress): Message {
  const { steps, assumptions } = progress.list ?? IN_SERVER;
  const step = steps[progress.step];
  if (!step) return { content: report(words, assumptions, progress.findings, progress.lacks) };
  const intro = progress.step === 0 && words.check.intro;
  return {
    content: lines(heading(words, progress), intro, words.check.steps[step.name]),
    rows: controls(words, progress, { style: 'main' }),
  };
}

export const openingMessage = (words: Words, list?: Checklist): Message =>
  progressMessage(words, { list, step: 0, findings: {} });

/** Keeps its buttons, so that a restart of the bot in mid-step leaves a way on. */
export const runningMessage = (words: Words, progress: Progress): Message => ({
  content: lines(heading(words, progress), words.check.running, small(words.check.ifStuck)),
  rows: controls(words, progress),
});

export const questionMessage = (
  words: Words,
  progress: Progress,
  about: NonNullable<CheckStep['asks']>,
): Message => ({
  content: lines(heading(words, progress), words.check.questions[about]),
  rows: [row(...(['yes', 'no', 'missed'] as const).map((verb) => control(words, verb, progress)))],
});

export const temporaryMessage = (words: Words, content: string): Message => ({
  content,
  rows: [row(button(words.check.buttons.remove, CHECK.check({ verb: 'remove' })))],
});

/** Begins the check where there is no `/domino-admin`. */
export const startButton = ({ check }: Words): Button =>
  button(check.title, CHECK.check({ verb: 'start' }));
