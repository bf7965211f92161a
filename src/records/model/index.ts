export * from './calendar.ts';
export * from './lifetime.ts';
export * from './stored.ts';
export * from './tally.ts';
export * from './types.ts';
export * from './verify.ts';
