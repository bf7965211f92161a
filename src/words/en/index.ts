import { admin } from './admin.ts';
import { anywhere } from './anywhere.ts';
import { arrival } from './arrival.ts';
import { asks } from './asks.ts';
import { blocks } from './blocks.ts';
import { booking } from './booking.ts';
import { buttons } from './buttons.ts';
import { callPlayers } from './call-players.ts';
import { career } from './career.ts';
import { challenge } from './challenge.ts';
import { check } from './check.ts';
import { coach } from './coach.ts';
import { commands, options } from './commands.ts';
import { daily } from './daily.ts';
import { games } from './games.ts';
import { pips, points, tiles } from './grammar.ts';
import { fair, guide, more, moves } from './guide.ts';
import { home } from './home.ts';
import { invitationSwitch, privateTable } from './invitations.ts';
import { learn } from './learn.ts';
import { counting, levels, lobby, paces, seats } from './lobby.ts';
import { notes, permissions } from './notes.ts';
import { partners } from './partners.ts';
import { alt, story } from './pictures.ts';
import { passes, play, scoreCalls } from './play.ts';
import { presets } from './presets.ts';
import { queue } from './queue.ts';
import { records } from './records.ts';
import { refusals } from './refusals.ts';
import { result, victory } from './result.ts';
import { about, brief, calls, editor, houseRules, passPoints, rules } from './rules.ts';
import { championRole, seasons } from './seasons.ts';
import { solo } from './solo.ts';
import { table } from './table.ts';
import { tournament } from './tournament.ts';
import { watching } from './watching.ts';

// English is the pattern: its shape is the type that every other language must fill.
// A parameter called `name` or `names` is a player's name, `tile` reads like 6|4, and `when` is a
// live countdown that reads like "in 2 minutes".

export const en = {
  /** Its own name, and the Discord locales that it serves. */
  language: 'English',
  locales: ['en-US', 'en-GB'],
  tiles,
  points,
  pips,
  presets,
  games,
  paces,
  levels,
  brief,
  rules,
  about,
  calls,
  passPoints,
  houseRules,
  editor,
  commands,
  options,
  buttons,
  seats,
  counting,
  lobby,
  booking,
  tournament,
  play,
  scoreCalls,
  passes,
  permissions,
  result,
  victory,
  solo,
  guide,
  home,
  arrival,
  career,
  coach,
  learn,
  more,
  moves,
  fair,
  alt,
  story,
  records,
  seasons,
  championRole,
  watching,
  queue,
  daily,
  notes,
  asks,
  blocks,
  table,
  admin,
  challenge,
  callPlayers,
  privateTable,
  invitationSwitch,
  partners,
  anywhere,
  check,
  refusals,
};

export type Words = typeof en;
