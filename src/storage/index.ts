export * from './backup.ts';
export * from './format.ts';
export * from './open.ts';
