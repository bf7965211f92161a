import type { Words } from '../en/index.ts';
import { agree, and, or, pips, tiles } from './grammar.ts';

export const play: Words['play'] = {
  round: (n) => `Runde ${n}`,
  roundOf: (n, total) => `Runde ${n} von ${total}`,
  lead: {
    lot: (name, drawn) =>
      `${name} hat den höchsten Stein gezogen (${pips(drawn)}), legt ihn zurück und fängt an.`,
    highestDouble: (name) => `${name} hat den höchsten Pasch und fängt an.`,
    drawnFor: (name) =>
      `Niemand hatte den Startpasch, also wurde reihum gezogen, bis ${name} ihn fand.`,
    redealt: 'Niemand hatte einen Pasch, also wurde neu gegeben.',
    other: (name) => `${name} fängt an.`,
    misdealt: 'Jemand hatte zu viele Pasche, also wurde neu gegeben.',
  },
  cut: (word) => `Gemischt mit „${word}“.`,
  laid: (name, tile) => `${name} legt ${tile}`,
  onTrain: (owner) => `an den Zug von ${owner}`,
  onOwnTrain: 'an den eigenen Zug',
  onMexicanTrain: 'an den Mexiko-Zug',
  closedTrains: (tile, owners) =>
    `${tile} geht dort nicht: ${agree(owners.length, 'Der Zug', 'Die Züge')} von ${and(owners)} ${agree(owners.length, 'ist', 'sind')} geschlossen. Ein Zug öffnet sich für andere, wenn sein Besitzer passt.`,
  ends: (sum) => `Enden ${sum}`,
  bust: 'zu viel, zählt nicht',
  drew: (name, n) => `${name} zieht ${tiles(n)}`,
  passed: (name, numbers) =>
    numbers.length > 0 ? `${name} passt bei ${and(numbers)}` : `${name} passt`,
  drewTiles: (name, drawn) => `${name} zieht ${and(drawn)}`,
  timedOut: (name) => `Die Zeit war um, für ${name} wurde automatisch gespielt.`,
  toPlay: (name) => `${name} ist dran`,
  yourTurn: 'Du bist dran',
  mustDraw: 'Nichts passt: ziehen',
  again: 'Nach einem Pasch wird noch einmal gelegt.',
  cover: (doubles) => `Zuerst muss ${or(doubles)} bedient werden.`,
  foot: (double, toes) => `${double} braucht erst noch ${tiles(toes)}.`,
  awaitDouble: (number) => `Die Runde beginnt mit der Doppel-${number}.`,
  openTrains: (names) => `${agree(names.length, 'Offener Zug', 'Offene Züge')}: ${and(names)}.`,
  layIt: (tile) => `${tile} legen?`,
  where: (tile) => `Wohin mit ${tile}?`,
  on: (end) => `An ${end}`,
  yourTrain: 'dein Zug',
  mexicanTrain: 'Mexiko-Zug',
  emptyBoard: 'Warten auf den ersten Stein',
  boneyard: 'Talon',
  endsSum: (sum) => `Enden ${sum}`,
  lacks: (permissions) =>
    `Mir ${agree(permissions.length, 'fehlt', 'fehlen')} hier ${and(permissions)}, daher kann dieser Tisch hinterherhinken. \`/domino board\` bringt ihn auf den neuesten Stand.`,
  stakes: (raise) => `Nach dem Gleichstand zählt diese Runde ${raise}.`,
  ownTrainOnly: 'Beim ersten Mal wird nur am eigenen Zug angelegt.',
  timeEnds: (when) => `Zeitlimit: ${when}`,
  timeIsUp: 'Die Zeit ist um: Diese Runde ist die letzte, außer bei Gleichstand an der Spitze.',
  levelAtTime: 'Die Zeit ist um, aber an der Spitze herrscht Gleichstand, also geht es weiter.',
  wild: 'Matador',
  leaves: (number) => `${number} nach außen`,
  needs: (numbers) => `Für die 7: ein Stein mit ${or(numbers)} oder ein Matador.`,
  needsWild: 'An eine Null passt nur ein Matador.',
  voidBonus: (name) => `Kein Bonus für ${name}, denn damit wäre das Ziel erreicht`,
  locked: (numbers) => `Erst muss der Pasch kommen: ${and(numbers)}.`,
  leadDouble: 'Angespielt wird ein Pasch.',
};

export const passes: Words['passes'] = {
  chain: {
    button: 'Fertig',
    prompt: 'Leg so viele weitere an, wie du willst, oder hör auf.',
    told: (name) => `${name} beendet die Kette`,
    move: 'Aufhören',
  },
  nextLead: {
    button: 'Anspiel abgeben',
    prompt: 'Spiel einen Stein an oder gib das Anspiel im Paar weiter.',
    told: (name) => `${name} gibt das Anspiel weiter`,
    move: 'Abgeben des Anspiels',
  },
};

export const scoreCalls: Words['scoreCalls'] = {
  entry: 'zu wenig für den Einstieg',
  doubleHeader: 'gleiche Enden',
  tripleHeader: 'gleiche Enden mit Pasch',
};
