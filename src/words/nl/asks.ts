import type { Words } from '../en/index.ts';
import { agree, and, count } from './grammar.ts';

export const asks: Words['asks'] = {
  solo: 'Je solopartij opgeven? Ze telt niet mee en is niet te hervatten.',
  lobby: 'Deze tafel sluiten? Iedereen die eraan zit, raakt zijn plek kwijt.',
  fixture: 'Opstaan vóór het delen? Je verliest deze toernooipartij reglementair.',
  leaveMatch: 'Nu opstaan? Daarmee stopt deze partij definitief.',
  endMatch: 'Deze partij definitief stoppen?',
  win: (names) => `${and(names)} ${agree(names.length, 'wint', 'winnen')}.`,
  draw: (names) => `${and(names)} spelen gelijk.`,
  lose: (names) => `${and(names)} ${agree(names.length, 'verliest', 'verliezen')}.`,
  nobodyWins: 'Niemand wint.',
  unrated: 'Ze telt niet voor de rating.',
  line: 'Iedereen in de rij raakt zijn plek kwijt.',
  leaveLine:
    'Je plek in de rij van dit kanaal opgeven? Je solopartij geef je op met `/domino end`.',
  damaged: 'Ik kan de tafel van dit kanaal niet lezen. Sluiten? De partij gaat verloren.',
  changed: 'Er is iets veranderd sinds ik het vroeg, dus ik heb niets gedaan.',
  begin: (names) =>
    `Nu beginnen? ${and(names)} ${agree(names.length, 'heeft', 'hebben')} niet ingecheckt en ${agree(names.length, 'wordt', 'worden')} in de eerste speelronde niet ingedeeld.`,
  begun: 'Het toernooi is begonnen.',
  others: (n) => count(n, 'ander', 'anderen'),
  remove: (name) =>
    `${name} uit dit toernooi verwijderen? De plek vervalt, en opnieuw inschrijven kan niet.`,
};
