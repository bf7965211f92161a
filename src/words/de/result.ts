import type { Words } from '../en/index.ts';
import { agree, and, pips, points } from './grammar.ts';

export const result: Words['result'] = {
  wentOut: (name) => `${name} hat keine Steine mehr.`,
  reached: (name, target) => `${name} hat ${target} erreicht.`,
  blocked: 'Gesperrt: Niemand kann anlegen.',
  bySide: (names, theirs, others) =>
    `Die wenigsten Augen: ${names}, mit ${theirs} gegen ${and(others)}.`,
  byHand: (name, theirs, others) =>
    `Die leichteste Hand: ${name}, mit ${theirs} gegen ${and(others)}.`,
  byTiles: (names, level, held) =>
    `Gleichstand bei ${pips(level)}, also gewinnen die wenigsten Steine: ${names}, mit ${held}.`,
  level: (level) => `Gleichstand bei ${pips(level)}, also punktet niemand.`,
  award: (names, sum) => `Punkte für ${names}: ${sum}`,
  rounded: (to) => `gerundet auf ${to}`,
  countsAs: (n) => `zählt als ${n}`,
  overshot: 'Das ginge über das Ziel hinaus und zählt deshalb nicht.',
  charged: 'Alle bekommen ihre Augen als Strafpunkte.',
  reset: 'Kein Sechs zu null: Die Zählung beginnt von vorn.',
  out: 'alles abgelegt',
  roundTotal: (names, sum) => `In dieser Runde für ${names}: ${sum}`,
  from: {
    tile: 'aus den Enden',
    pass: 'Passbonus',
    award: 'für den Sieg',
    fines: 'Strafe',
    hand: 'für die Hand',
  },
  score: (totals) => `Stand · ${totals}`,
  game: (name) => `Spiel: ${name}`,
  series: (tally) => `Gewonnene Partien · ${tally}`,
  draws: (n) => `${n} Remis`,
  nextDeal: (when) => `Weiter geht es ${when} oder sobald alle bereit sind.`,
  ready: (names) => `Bereit: ${and(names)}.`,
  winsRound: (names) => `${and(names)} ${agree(names.length, 'gewinnt', 'gewinnen')} die Runde`,
  winsMatch: (names) => `${and(names)} ${agree(names.length, 'gewinnt', 'gewinnen')}`,
  draw: 'Remis',
  noWinner: 'Niemand gewinnt',
  celebrate: { sixLove: 'Sechs zu null!', buchuda: 'Buchuda!' },
  endings: {
    forfeit: 'Die Partie ist durch Aufgabe vorzeitig zu Ende.',
    agreed: 'Der Tisch hat diese Partie gemeinsam beendet.',
    moderator: 'Die Moderation hat diese Partie beendet.',
    'called-off': 'Das Turnier wurde abgesagt, deshalb ist diese Partie beendet.',
    abandoned: 'Alle sind gegangen, daher ist diese Partie beendet.',
    level: 'Auch nach der Zusatzrunde steht es gleich, daher endet die Partie.',
    unreachable:
      'Diese Partie wurde geschlossen, weil ich ihren Kanal nicht mehr erreichen konnte.',
  },
  absent: (names) =>
    `${and(names)} ${agree(names.length, 'ist nicht geblieben und verliert', 'sind nicht geblieben und verlieren')} deshalb.`,
  ratings: (changes) => `Wertung · ${changes}`,
  unrecorded: 'Dieses Ergebnis ist gespeichert, aber noch nicht gewertet. Es wird nachgetragen.',
  unrated: {
    unfinished: 'Ungewertet: Die Partie wurde nicht zu Ende gespielt.',
    computers: 'Ungewertet: Ein Computer spielt mit. Siege gegen Computer zählen getrennt.',
    'no-show': 'Ungewertet: Jemand war bei der Partie nicht dabei.',
    repeat: 'Ungewertet: Ihr habt heute schon oft gegeneinander gespielt. Siege zählen weiter.',
    voided: 'Die Moderation hat diese Partie annulliert.',
  },
  sheet: 'Punktezettel',
  emptySheet: 'Noch ist keine Runde zu Ende.',
  ends: { domino: 'fertig', blocked: 'gesperrt', target: 'Ziel' },
  raised: (raise, total) => `${raise} nach dem Gleichstand = ${total}`,
  compared: (hands) => `Wer gesperrt hat, vergleicht mit der nächsten Person: ${and(hands)}.`,
  levelBut: (level, rule) => `Beide haben ${pips(level)}. ${rule}.`,
  timeUp: 'Die Zeit ist um.',
  doublings: { holdsDouble: 'für den Pasch auf der Hand', outOnDouble: 'für den Pasch am Schluss' },
};

export const victory: Words['victory'] = {
  run: 'Runde für Runde',
  forfeit: 'Sieg durch Aufgabe',
  shutout: 'Keinen einzigen Punkt abgegeben',
  comeback: (behind) => `${points(behind)} Rückstand aufgeholt`,
  close: (margin) => `Nur ${points(margin)} Vorsprung`,
  streak: (n) => `${n} Runden in Folge gewonnen`,
  bestRound: (round, gain) => `Beste Runde: +${gain} in Runde ${round}`,
  margin: (margin) => `${points(margin)} Vorsprung`,
  lastTile: (tile) => `Mit ${tile} vollendet`,
  blocked: 'Gewonnen, als niemand mehr konnte',
  level: 'Gleichauf bis zum Schluss',
};
