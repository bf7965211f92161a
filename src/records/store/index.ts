export * from './documents.ts';
export * from './expiry-job.ts';
export * from './keys.ts';
export * from './transaction.ts';
