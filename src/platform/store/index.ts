export * from './backup-file.ts';
export * from './database.ts';
export * from './document.ts';
export * from './embedded/files.ts';
export * from './json-document.ts';
export * from './redis/connect.ts';
export * from './redis/database.ts';
export * from './transaction.ts';
