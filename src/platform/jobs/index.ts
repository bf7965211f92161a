export * from './job.ts';
export * from './scheduler.ts';
export * from './store.ts';
export * from './uptime.ts';
