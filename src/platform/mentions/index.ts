export * from './gate.ts';
export type { MentionRefusal } from './limits.ts';
export * from './notifiable.ts';
