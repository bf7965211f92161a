import { showMyGames, subcommand } from '../src/bot/index.ts';

export const games = subcommand({
  name: 'games',
  describe: (words) => words.commands.games,
  run: (context) => showMyGames(context),
});
