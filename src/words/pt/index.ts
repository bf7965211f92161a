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

// Brazilian Portuguese. A tile is a "pedra", a double a "carroça" and a computer a "robô". Players
// call both pips and points "pontos", so pips are "pintas"; a round is a "rodada", since "mão" is
// the tiles held. No word about a player shows a gender, so the host is "quem organiza".

export const pt: Words = {
  language: 'Português (Brasil)',
  locales: ['pt-BR'],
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
