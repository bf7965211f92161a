import type { Words } from '../en/index.ts';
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

// Pips are "ogen" and points "punten"; a round is a "ronde" and a match a "partij".
// "Past" is both "fits" and "passes", so no sentence uses it in both senses.

export const nl: Words = {
  language: 'Nederlands',
  locales: ['nl'],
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
