import type { Words } from '../en/index.ts';
import { count, points, tiles } from './grammar.ts';

export const coach: Words['coach'] = {
  partner: 'Maat',
  review: {
    tip: (n) => `Tip ${n}`,
    bestMove: 'Beste zet',
    retry: 'Opnieuw proberen',
    answer: 'Toon antwoord',
    praise: (round, worse, move) =>
      `Ronde ${round}: ${move} was goed gespeeld, en beter dan ${worse}.`,
    findBetter: (move) => `Zoek een betere zet dan ${move}.`,
    found: (move) => `Precies: ${move}.`,
    sameAgain: (move) => `Dat is de zet uit de partij: ${move}.`,
    notBest: (move) => `Een andere zet deed het in mijn proeven beter dan ${move}.`,
    byTrial:
      'Geen eenvoudige regel verklaart het, maar het pakte beter uit toen ik de ronde vaak uitspeelde.',
    sameTile: 'Het is dezelfde steen, anders aangelegd.',
    otherTile: (tile) => `Je houdt ${tile} dan in je hand.`,
    clue: 'Een aanwijzing voor de beste:',
  },
  hint: {
    move: (move) => `Hint: ${move}.`,
    moveOver: (move, other) => `Hint: ${move}, liever dan ${other}.`,
    forced: 'Iets anders past niet.',
    byTrial: 'Dat pakte het best uit toen ik de ronde vaak uitspeelde.',
  },
  reasons: {
    goesOut: 'Het is je laatste steen, en die wint de ronde.',
    winsByBlock: 'Zo zit de ronde vast en win jij de telling, wie wat ook heeft.',
    scores: (n) => `Dat levert meteen ${points(n)} op.`,
    leavesStuck: 'De volgende speler paste op elk getal dat dan open ligt.',
    leavesNoScore: 'De volgende speler kan dan niet scoren met de uiteinden.',
    keepsPrivateEnd: (n) => `Zo ligt er een ${n} open, en alleen jij kunt daar aanleggen.`,
    leavesLacked: (n) => `Zo ligt er een ${n} open, en de volgende speler paste op ${n}.`,
    freesPartner: (n) => `Dat dekt de ${n} af, waarop je maat paste.`,
    closesOwnTrain: 'Zo gaat je trein weer dicht voor de anderen.',
    keepsRun: (n) => `Zo houd je een langere reeks over voor je eigen trein: ${tiles(n)}.`,
    keepsWild: (n) => `Dat spaart matadors, die overal passen: je houdt er ${n}.`,
    unloadsDouble: (n) =>
      `Zo raak je een dubbele kwijt die kan blijven zitten: de ${n} is schaars.`,
    answersEveryEnd: 'Zo houd je een steen over voor elk open uiteinde.',
    opensLongSuit: (n) => `Dat opent een ${n}, en jij hebt de meeste overige stenen met dat getal.`,
    keepsPartnersNumber: (n) => `Zo blijft de ${n} open die je maat opende.`,
    limitsScore: (n) => `De volgende speler kan dan minder scoren met de uiteinden: hooguit ${n}.`,
    leavesFewFits: (n) =>
      `De anderen hebben dan minder keus: maar ${count(n, 'verborgen steen past', 'verborgen stenen passen')}.`,
    keepsMoreFits: (n) => `Zo houd je meer over voor de open uiteinden: ${tiles(n)}.`,
    laysDouble: 'Zo raak je een dubbele kwijt, die maar op één getal past.',
    keepsMoreNumbers: (n) => `Zo blijft je hand gevarieerder: ${n} verschillende getallen.`,
    coversTheirNumber: (n) => `Dat dekt de ${n} af die een tegenstander opende.`,
    shedsPips: (n) => `Zo raak je meer ogen kwijt: ${n}.`,
    usesOpenTrain: 'Zo gebruik je de trein van een ander zolang die voor je open is.',
    canFollow: (n) => `Je hebt meer voor het nieuwe uiteinde: ${tiles(n)}.`,
    opensScarce: (n) => `Aan het nieuwe uiteinde passen minder verborgen stenen: maar ${n}.`,
    shedsAwkward: (n) =>
      `Later is die lastiger: nog maar ${count(n, 'steen deelt', 'stenen delen')} er een getal mee.`,
  },
};
