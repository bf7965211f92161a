export const LEVELS = ['easy', 'normal', 'hard', 'master'] as const;

export type Level = (typeof LEVELS)[number];
