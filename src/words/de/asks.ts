import type { Words } from '../en/index.ts';
import { agree, and } from './grammar.ts';

export const asks: Words['asks'] = {
  solo: 'Deine Solopartie aufgeben? Sie zählt nicht und lässt sich nicht fortsetzen.',
  lobby: 'Diesen Tisch schließen? Alle daran verlieren ihren Platz.',
  fixture: 'Vor dem Geben aufstehen? Du verlierst diese Turnierpartie kampflos.',
  leaveMatch: 'Jetzt aufstehen? Damit endet diese Partie endgültig.',
  endMatch: 'Diese Partie endgültig beenden?',
  resign: 'Aufgeben? Damit endet diese Partie sofort.',
  resignSeat:
    'Aufgeben? Die anderen spielen weiter, ein Computer übernimmt deine Steine, und du kannst nicht zurück.',
  youLose: 'Du verlierst die Partie.',
  youLoseIfFinished: 'Spielen sie zu Ende, verlierst du.',
  win: (names) => `${and(names)} ${agree(names.length, 'gewinnt', 'gewinnen')}.`,
  draw: (names) => `${and(names)} spielen unentschieden.`,
  lose: (names) => `${and(names)} ${agree(names.length, 'verliert', 'verlieren')}.`,
  nobodyWins: 'Niemand gewinnt.',
  unrated: 'Sie wird nicht gewertet.',
  damaged: 'Ich kann den Tisch dieses Kanals nicht lesen. Schließen? Seine Partie geht verloren.',
  changed: 'Seit meiner Frage hat sich etwas geändert, also habe ich nichts getan.',
};
