export * from './bot.ts';
export * from './events.ts';
export * from './hall-section.ts';
export * from './help.ts';
export * from './options/command.ts';
export * from './options/game.ts';
export * from './options/search.ts';
