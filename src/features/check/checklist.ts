import { isServer } from '../../base/scope.ts';
import { CHAT_STEPS } from './chat-steps.ts';
import { ASSUMPTIONS, type Assumption, CHAT_ASSUMPTIONS } from './findings.ts';
import { type CheckStep, STEPS } from './steps.ts';

export interface Checklist {
  readonly steps: readonly CheckStep[];
  readonly assumptions: readonly Assumption[];
}

export const IN_SERVER: Checklist = { steps: STEPS, assumptions: ASSUMPTIONS };
const IN_CHAT: Checklist = { steps: CHAT_STEPS, assumptions: CHAT_ASSUMPTIONS };

export const checklistFor = (scopeId: string): Checklist =>
  isServer(scopeId) ? IN_SERVER : IN_CHAT;
