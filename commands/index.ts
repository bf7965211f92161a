import type { Command } from '../src/bot/index.ts';
import { block, unblock } from './admin/block.ts';
import { championRole } from './admin/champion-role.ts';
import { channels } from './admin/channels.ts';
import { check } from './admin/check.ts';
import { clock } from './admin/clock.ts';
import { dailySummary } from './admin/daily.ts';
import { language } from './admin/language.ts';
import { newSeason } from './admin/new-season.ts';
import { rules as defaultRules } from './admin/rules.ts';
import { seasons } from './admin/seasons.ts';
import { show } from './admin/show.ts';
import { thread } from './admin/thread.ts';
import { timeZone } from './admin/time-zone.ts';
import { relist, unlist } from './admin/unlist.ts';
import { voidMatch } from './admin/void.ts';
import { auto } from './auto.ts';
import { board } from './board.ts';
import { challenge, challengeFromMenu } from './challenge.ts';
import { daily } from './daily.ts';
import { deal } from './deal.ts';
import { draw } from './draw.ts';
import { end } from './end.ts';
import { fame } from './fame.ts';
import { forgetMe } from './forget-me.ts';
import { games } from './games.ts';
import { hand } from './hand.ts';
import { help } from './help.ts';
import { history } from './history.ts';
import { join } from './join.ts';
import { leaderboard } from './leaderboard.ts';
import { learn } from './learn.ts';
import { leave } from './leave.ts';
import { next } from './next.ts';
import { play } from './play.ts';
import { rules } from './rules.ts';
import { solo } from './solo.ts';
import { start } from './start.ts';
import { stats } from './stats.ts';
import { tables } from './tables.ts';
import { tournament } from './tournament.ts';

export const COMMANDS: readonly Command[] = [
  {
    name: 'domino',
    describe: (words) => words.commands.domino,
    userCommands: [challengeFromMenu],
    subcommands: [
      start,
      challenge,
      solo,
      join,
      leave,
      next,
      deal,
      hand,
      play,
      draw,
      auto,
      board,
      end,
      daily,
      tournament,
      leaderboard,
      stats,
      fame,
      history,
      games,
      tables,
      rules,
      learn,
      help,
      forgetMe,
    ],
  },
  {
    name: 'domino-admin',
    describe: (words) => words.commands.admin,
    forManagers: true,
    subcommands: [
      show,
      defaultRules,
      clock,
      thread,
      language,
      timeZone,
      channels,
      dailySummary,
      voidMatch,
      unlist,
      relist,
      block,
      unblock,
      newSeason,
      seasons,
      championRole,
      check,
    ],
  },
];
