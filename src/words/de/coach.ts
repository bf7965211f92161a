import type { Words } from '../en/index.ts';
import { count, points, tiles } from './grammar.ts';

export const coach: Words['coach'] = {
  partner: 'Partner',
  review: {
    tip: (n) => `Tipp ${n}`,
    bestMove: 'Bester Spielzug',
    retry: 'Noch mal spielen',
    answer: 'Lösung zeigen',
    praise: (round, worse, move) =>
      `Runde ${round}: ${move} war gut gespielt, und besser als ${worse}.`,
    findBetter: (move) => `Finde etwas Besseres als ${move}.`,
    found: (move) => `Genau: ${move}.`,
    sameAgain: (move) => `Das ist der Spielzug aus der Partie: ${move}.`,
    notBest: (move) => `Etwas anderes schnitt in meinen Versuchen besser ab als ${move}.`,
    byTrial:
      'Keine einfache Regel erklärt das, aber es schnitt besser ab, als ich die Runde oft durchgespielt habe.',
    sameTile: 'Es ist derselbe Stein, anders angelegt.',
    otherTile: (tile) => `${tile} bleibt dabei auf der Hand.`,
    clue: 'Ein Hinweis auf die Lösung:',
  },
  hint: {
    move: (move) => `Tipp: ${move}.`,
    moveOver: (move, other) => `Tipp: ${move} statt ${other}.`,
    forced: 'Sonst passt nichts.',
    byTrial: 'Das schnitt am besten ab, als ich die Runde oft durchgespielt habe.',
  },
  reasons: {
    goesOut: 'Das ist dein letzter Stein, und er gewinnt die Runde.',
    winsByBlock: 'Das sperrt die Runde, und beim Auszählen gewinnst du, egal wer was hat.',
    scores: (n) => `Das bringt sofort ${points(n)}.`,
    leavesStuck: 'Wer nach dir kommt, hat bei allen Zahlen gepasst, die dann offen sind.',
    leavesNoScore: 'Wer nach dir kommt, kann dann mit den Enden nicht punkten.',
    keepsPrivateEnd: (n) => `So ist eine ${n} offen, und nur du kannst dort anlegen.`,
    leavesLacked: (n) => `So ist eine ${n} offen, und wer nach dir kommt, hat bei ${n} gepasst.`,
    freesPartner: (n) => `Das deckt die ${n} ab, bei der dein Partner gepasst hat.`,
    closesOwnTrain: 'Das schließt deinen Zug wieder für die anderen.',
    keepsRun: (n) => `So behältst du eine längere Folge für deinen Zug: ${tiles(n)}.`,
    keepsWild: (n) => `Das spart Matadore, die überall passen: Du behältst ${n}.`,
    unloadsDouble: (n) =>
      `So wirst du einen Pasch los, der liegen bleiben könnte: Die ${n} ist knapp.`,
    answersEveryEnd: 'So hast du noch für jedes offene Ende einen Stein.',
    opensLongSuit: (n) =>
      `Das öffnet eine ${n}, und die meisten übrigen Steine mit dieser Zahl hast du.`,
    keepsPartnersNumber: (n) => `So bleibt die ${n} offen, die dein Partner geöffnet hat.`,
    limitsScore: (n) => `Wer nach dir kommt, holt mit den Enden dann weniger: höchstens ${n}.`,
    leavesFewFits: (n) =>
      `Die anderen haben dann weniger Auswahl: Nur ${count(n, 'verdeckter Stein passt', 'verdeckte Steine passen')}.`,
    keepsMoreFits: (n) => `So behältst du mehr, was an die offenen Enden passt: ${tiles(n)}.`,
    laysDouble: 'So wirst du einen Pasch los, der nur an eine einzige Zahl passt.',
    keepsMoreNumbers: (n) => `So bleibt deine Hand vielseitiger: ${n} verschiedene Zahlen.`,
    coversTheirNumber: (n) => `Das deckt die ${n} ab, die ein Gegner geöffnet hat.`,
    shedsPips: (n) => `So wirst du mehr Augen los: ${n}.`,
    usesOpenTrain: 'Das nutzt einen fremden Zug, solange er für dich offen ist.',
    canFollow: (n) => `Für das neue Ende hast du mehr auf der Hand: ${tiles(n)}.`,
    opensScarce: (n) => `An das neue Ende passen weniger verdeckte Steine: nur ${n}.`,
    shedsAwkward: (n) =>
      `Später schwer zu legen: Nur ${count(n, 'Stein passt', 'Steine passen')} noch dazu.`,
  },
};
