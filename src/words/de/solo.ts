import type { Words } from '../en/index.ts';

export const solo: Words['solo'] = {
  command: 'Privat gegen einen Computer spielen',
  option: 'Welcher Gegner; 1 ist der leichteste',
  styles: {
    bit: 'Mag kleine Steine und hat keinen Plan.',
    duo: 'Legt jeden Pasch, sobald er passt.',
    echo: 'Spielt immer wieder seine beste Zahl.',
    servo: 'Merkt sich, worauf du gepasst hast.',
    radar: 'Rechnet jeden zweiten Zug deine Steine aus.',
    zenith: 'Denkt jeden Zug bis zum Ende durch.',
  },
  against: (game, name) => `${game} gegen ${name}`,
  rung: (n, rivals) => `Gegner ${n} von ${rivals}.`,
  partner: (name) => `${name} spielt mit dir im Team.`,
  hintWarning: 'Siege mit Tipps werden markiert.',
  waits:
    'Nur du siehst diese Partie. Sie wartet einen Tag auf jeden Zug, und `/domino solo` holt sie zurück.',
  underWay: (game, name) =>
    `Du spielst gerade ${game} gegen ${name}. Mit **Meine Steine** geht es weiter; **Neue Partie** gibt diese auf.`,
  won: (name, n, rivals) => `Du hast ${name} besiegt, Gegner ${n} von ${rivals}.`,
  wonHinted: (name, n, rivals) => `Du hast ${name} mit Tipps besiegt, Gegner ${n} von ${rivals}.`,
  next: (name, style) => `Als Nächstes kommt ${name}. ${style}`,
  top: 'Kein Gegner ist stärker. `/domino start` eröffnet einen Tisch für deine Freunde.',
  lost: (name) => `Diesmal kein Sieg gegen ${name}. **Analyse** sucht nach besseren Zügen.`,
  unfinished: 'Diese Partie wurde nicht zu Ende gespielt und zählt nicht.',
  play: (name) => `Gegen ${name}`,
  label: 'Solo',
  home: '**Solo** ist eine private Partie gegen einen Computer.',
  start: 'Gegen Computer',
  choose: 'Wähl einen Gegner',
  otherGames: 'Ein anderes Spiel spielen…',
  beaten: (n, rivals) => `Besiegte Gegner: ${n} von ${rivals}`,
  score: (wins, games) => `${wins} von ${games} gewonnen`,
  unplayed: 'Nicht gespielt',
  hinted: 'mit Tipps',
  inChat: {
    waits:
      'Nur du siehst diese Partie. Sie wartet einen Tag auf jeden Zug, und der Knopf oder Befehl, mit dem sie begann, holt sie zurück.',
    top: 'Kein Gegner ist stärker.',
  },
};
