import type { Words } from '../en/index.ts';
import { agree, and, count, span } from './grammar.ts';

export const paces: Words['paces'] = { fast: 'Schnell', normal: 'Normal', slow: 'Langsam' };

export const levels: Words['levels'] = {
  easy: 'Leicht',
  normal: 'Mittel',
  hard: 'Schwer',
  master: 'Meister',
};

export const seats: Words['seats'] = {
  computer: (n) => `Computer ${n}`,
  seat: (n) => `Platz ${n}`,
  forgotten: 'Ex-Mitglied',
  team: (letter) => `Team ${letter}`,
  host: 'Host',
  away: 'abwesend',
  you: 'Du',
  passedOn: (numbers) => `passte bei ${numbers.join(', ')}`,
};

export const counting: Words['counting'] = {
  state: (state) => `Zählhilfe: ${state}`,
  turnOn: 'Zählhilfe einschalten',
  turnOff: 'Zählhilfe ausschalten',
  does: 'Zeigt, was verdeckt ist und wem was fehlt',
  unseen: 'Verdeckt',
  lacks: (numbers) => `hat keine ${numbers.join(', ')}`,
};

export const lobby: Words['lobby'] = {
  title: (game) => `Domino: ${game}`,
  seats: (taken, most) => `Plätze (${taken} von ${most})`,
  clock: (pace, ms) => `${pace} (${span(ms)} Bedenkzeit)`,
  waiting: (missing) =>
    `Es ${agree(missing, 'fehlt', 'fehlen')} noch ${count(missing, 'Person', 'Personen')}: Drück **Mitspielen**, oder der Host drückt **Computer dazu**.`,
  ready: (name) => `Sind alle da, drückt ${name} auf **Geben**.`,
  countdown: (when) => `Alle Plätze sind besetzt. Gegeben wird ${when}.`,
  askingAgain: 'Ich frage nach, ob noch alle da sind.',
  stillThere: (mentions, when) =>
    `${and(mentions)}: Der Tisch ist bereit. Noch da? Drück **Bereit**, sonst wird dein Platz ${when} frei.`,
  enough: (mentions) => `${and(mentions)}: An deinem Tisch sitzen genug Leute zum **Geben**.`,
  isReady: (mentions) => `${and(mentions)}: Der Tisch ist bereit.`,
  accepted: (mentions) => `${and(mentions)}: Deine Einladung wurde angenommen.`,
  dealt: '**Meine Steine** zeigt dir deine Steine.',
  lapsed: 'Es kam nicht rechtzeitig eine Antwort, deshalb ist dieser Tisch geschlossen.',
  closes: (when) => `Schließt ${when}, wenn nichts passiert`,
  seatsMenu: 'Plätze, Computer, Zählhilfe',
  seatsAndClockMenu: 'Plätze, Computer, Uhr',
  remove: (name) => `${name} entfernen`,
  shuffle: 'Teams auslosen',
  level: (level) => `Computer: ${level}`,
  noMaster: 'Schwer, die höchste Stufe in diesem Spiel',
  seated: 'Du sitzt am Tisch. Deine Steine erscheinen hier, sobald gegeben wird.',
  changed: 'Am Tisch gelten jetzt diese Regeln.',
  closed: 'Dieser Tisch wurde vor dem Geben geschlossen. **Spielen** eröffnet einen neuen.',
  threadName: (game, name) => `Domino mit ${name}: ${game}`,
  inThread: (name, thread) => `${name} hat in ${thread} einen Dominotisch eröffnet.`,
};
