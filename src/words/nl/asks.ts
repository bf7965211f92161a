import type { Words } from '../en/index.ts';
import { agree, and } from './grammar.ts';

export const asks: Words['asks'] = {
  solo: 'Je solopartij opgeven? Ze telt niet mee en is niet te hervatten.',
  lobby: 'Deze tafel sluiten? Iedereen die eraan zit, raakt zijn plek kwijt.',
  fixture: 'Opstaan vóór het delen? Je verliest deze toernooipartij reglementair.',
  leaveMatch: 'Nu opstaan? Daarmee stopt deze partij definitief.',
  endMatch: 'Deze partij definitief stoppen?',
  resign: 'Opgeven? Daarmee stopt deze partij meteen.',
  resignSeat:
    'Opgeven? De anderen spelen door, een computer neemt je stenen over en je kunt niet terug.',
  youLose: 'Je verliest de partij.',
  youLoseIfFinished: 'Spelen ze de partij uit, dan verlies je.',
  win: (names) => `${and(names)} ${agree(names.length, 'wint', 'winnen')}.`,
  draw: (names) => `${and(names)} spelen gelijk.`,
  lose: (names) => `${and(names)} ${agree(names.length, 'verliest', 'verliezen')}.`,
  nobodyWins: 'Niemand wint.',
  unrated: 'Ze telt niet voor de rating.',
  damaged: 'Ik kan de tafel van dit kanaal niet lezen. Sluiten? De partij gaat verloren.',
  changed: 'Er is iets veranderd sinds ik het vroeg, dus ik heb niets gedaan.',
};
