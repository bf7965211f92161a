export * from './jobs.ts';
export * from './personal.ts';
export * from './result-queue.ts';
export * from './settings.ts';
export * from './table-document.ts';
export * from './tables.ts';
export * from './writes.ts';
