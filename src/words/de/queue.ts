import type { Words } from '../en/index.ts';
import { agree, and, count } from './grammar.ts';

export const queueButtons = {
  gotNext: 'Anstellen',
  leaveLine: 'Nicht mehr warten',
  lastMatch: 'Letzte Partie',
  stayOn: 'Sitzen bleiben',
};

export const queue: Words['queue'] = {
  command: 'Gegen den Sieger spielen',
  title: 'Sieger bleibt sitzen',
  rules: (wins) =>
    `Wer verliert, stellt sich hinten an; nach ${wins} Siegen in Folge auch die Sieger.`,
  peopleWaiting: (people) => `${people} in der Schlange`,
  waiting: (list) => `Sieger bleibt sitzen. Danach: ${list}`,
  run: (names, wins) =>
    `${and(names)} ${agree(names.length, 'hält', 'halten')} den Tisch: ${count(wins, 'Sieg', 'Siege in Folge')}.`,
  rose: (names, wins) =>
    `${and(names)} ${agree(names.length, 'hat', 'haben')} ${wins}-mal in Folge gewonnen und sich hinten angestellt.`,
  byLot: (names) => `Ein Partner fehlte, und das Los fiel auf ${and(names)}.`,
  left: (names) =>
    `Es wurde nicht gegeben: ${and(names)} ${agree(names.length, 'hat', 'haben')} den Tisch verlassen.`,
  goesOn: 'Wer gefehlt hat, steht nicht mehr an.',
  gone: 'Die Schlange ist aufgelöst, es folgt keine Partie. **Spielen** eröffnet einen neuen Tisch.',
  passedOver: (names) => `Noch an einem anderen Tisch, aber weiter in der Schlange: ${and(names)}`,
  closed: 'Auch die Schlange ist aufgelöst. `/domino start` eröffnet einen neuen Tisch.',
  inChat: {
    closed: 'Auch die Schlange ist aufgelöst.',
  },
  youAreNext: 'Du kommst als Nächstes dran. Wenn ich dich erwähne, drücke **Bereit**.',
  yourPlace: (place) =>
    `Du bist Nummer ${place} in der Schlange. Wenn ich dich erwähne, drücke **Bereit**.`,
  alone: 'Frag einen Partner, sonst bekommst du einen zugeteilt.',
  asked: (mention) => `Du hast ${mention} gefragt. Bis zur Zusage wartest du allein.`,
  seatFree: 'Es ist noch ein Platz frei: Drücke am Tisch **Mitspielen**, um gleich zu spielen.',
  choosePartner: 'Partner fragen',
  playing:
    'Du sitzt am Tisch, und wenn du gewinnst, bekommst du wieder Steine. Mit **Letzte Partie** hörst du nach dieser auf.',
  lastMatch: 'Das ist deine letzte Partie hier. **Sitzen bleiben** nimmt das zurück.',
  notInLine: 'Du stehst nicht mehr an.',
  asksInLine: (mention, name) =>
    `${mention}: ${name} hat sich angestellt und möchte mit dir ein Team bilden.`,
  lineCloses: 'Alle, die anstehen, verlieren ihren Platz.',
  askToLeave:
    'Deinen Platz in der Schlange dieses Kanals aufgeben? Deine Solopartie gibst du stattdessen mit `/domino end` auf.',
  refusals: {
    'no-queue-here':
      'An privaten Tischen und Turniertischen kann man sich nicht anstellen. Zuschauen darfst du gern.',
    seated: 'Du sitzt schon an diesem Tisch. Anstellen kann sich, wer zuschaut.',
    'line-full':
      'Die Schlange ist voll. Versuch es nach dieser Partie oder eröffne anderswo einen Tisch.',
    'no-pairs': 'Dieses Spiel wird nicht in Teams gespielt. Lass `partner` weg.',
    'partner-seated':
      'Diese Person sitzt gerade am Tisch. Wähle jemand anderen oder stell dich allein an.',
    'already-paired':
      'Einer von euch steht schon mit Partner an und muss die Schlange erst verlassen.',
    'not-asked': 'Diese Anfrage gilt nicht mehr.',
    'not-in-line': 'Du stehst nicht an.',
  },
};
