export * from './backup.ts';
export * from './format.ts';
export * from './open.ts';
export * from './search.ts';
export * from './usage.ts';
