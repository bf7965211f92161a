import {
  account,
  askToBlock,
  liftBlock,
  listBlocked,
  member,
  subcommand,
} from '../../src/bot/index.ts';

export const block = subcommand({
  name: 'block',
  describe: (words) => words.blocks.commands.block,
  options: { player: account((words) => words.blocks.commands.player) },
  run: (context, { player }) => (player ? askToBlock(context, player) : listBlocked(context)),
});

export const unblock = subcommand({
  name: 'unblock',
  describe: (words) => words.blocks.commands.unblock,
  options: { player: member((words) => words.blocks.commands.player) },
  run: (context, { player }) => (player ? liftBlock(context, player.id) : listBlocked(context)),
});
