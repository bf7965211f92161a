export * from './blocks.ts';
export * from './store.ts';
