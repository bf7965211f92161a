import type { Words } from '../en/index.ts';
import { agree, and, count, or, pips } from './grammar.ts';

export const daily: Words['daily'] = {
  command: 'De puzzel van vandaag: één zet wint',
  option: 'Een eerdere puzzel, die niet meetelt',
  title: (number) => `Dagpuzzel #${number}`,
  buttons: {
    today: 'Puzzel van vandaag',
    earlier: 'Vorige puzzel',
    again: 'Opnieuw',
    answer: 'Oplossing',
    share: 'Delen',
    why: 'Waarom?',
    proof: 'Weerleg het',
    others: 'Andere zetten',
    pass: 'Passen',
  },

  captions: {
    task: 'Welke zet wint zeker?',
    loses: (move) => `Zo verliest ${move}`,
    mayHold: (name) => `Wat ${name} kan hebben`,
    choose: (name) => `Kies voor ${name}`,
  },

  task: 'Vind de enige zet waarmee jouw team wint, wat de anderen ook hebben of leggen.',
  unseen: (tiles) => `Verborgen: ${tiles}`,
  lacks: (name, numbers) => `${name} heeft geen ${or(numbers)}.`,
  rule: 'Kan niemand aanleggen, dan wint het team met de minste ogen.',
  firstTry: 'Je eerste poging telt.',
  practice: 'Al geteld, dus nu oefen je.',
  notYet: (today) => `Die puzzel is er nog niet. Die van vandaag is #${today}.`,
  closed: 'Deze puzzel is gesloten en telt niet.',

  loses: (move, lost, deals) =>
    `${move} is te verslaan in ${lost} van de ${deals} mogelijke verdelingen.`,
  example: 'Het plaatje toont er één.',
  bestPlay: 'In één ervan, bij het beste spel:',
  passes: (name) => `${name} past`,
  goesOut: (name) => `${name} is uit.`,
  lostBlock: (ours, theirs) => `Vast: jouw team heeft ${pips(ours)}, het andere maar ${theirs}.`,

  wins: (move, deals) => `${move} wint in alle ${deals} mogelijke verdelingen.`,
  youLay: (move) => `Leg ${move}.`,
  youPass: 'Je moet passen.',
  kept: (number, tiles) =>
    `Niemand anders kan de ${number} afdekken, dus die wacht op jouw ${or(tiles)}.`,
  keptOne: (number, cover, tiles) =>
    `Beide uiteinden zijn ${number} en alleen ${cover} kan er één afdekken, dus het andere wacht op jouw ${or(tiles)}.`,
  mustPass: (names) => `${and(names)} ${agree(names.length, 'moet', 'moeten')} passen.`,
  mustLay: (name, move) => `${name} moet ${move} leggen.`,
  layNext: (tile) => `Leg daarna ${tile}.`,
  neverPass: 'Je hoeft nooit te passen.',
  whatever: (endings) => `Wat ze ook leggen: ${or(endings)}.`,
  endings: {
    you: 'jij bent als eerste uit',
    partner: 'je maat is als eerste uit',
    blocked: 'jouw team wint als het vastloopt',
  },
  youAreOut: 'Je bent uit, en jouw team wint.',
  partnerIsOut: 'Je maat is uit, en jouw team wint.',
  wonBlock: (ours, theirs) =>
    `Vast, en je wint: jouw team heeft hoogstens ${pips(ours)}, het andere minstens ${theirs}.`,

  proofHelp: 'Jij kiest wat de anderen doen, en ik leg jouw stenen.',

  streak: (days) => `${count(days, 'dag', 'dagen')} op rij`,
  best: (days) => `Langste reeks: ${days}`,
  record: (won, played) => `${won} van ${played} in één keer`,
  next: (when) => `Volgende puzzel ${when}`,
  result: {
    first: 'In één keer opgelost',
    later: (tries) => `Opgelost bij poging ${tries}`,
    shown: 'Niet opgelost',
  },
  shared: 'Deze heb je al gedeeld. Hier is hij om te kopiëren:',
  notHere: 'In dit kanaal kan ik het niet plaatsen. Hier is je uitslag om te kopiëren:',
  nothingToShare: 'Die uitslag heb ik niet meer.',

  summary: {
    solved: (solved, tried) =>
      `In één keer opgelost door ${solved} van ${count(tried, 'speler', 'spelers')}.`,
    more: (others) => `nog ${others}`,
    names: (names) => `Goed gedaan, ${and(names)}!`,
    streak: (days) =>
      `Reeks van deze server: ${count(days, 'dag', 'dagen')}. Eén oplosser per dag houdt hem gaande.`,
    command: 'Zet het dagelijkse bericht over de puzzel in dit kanaal aan, of uit',
    option: 'Laat weg om de instelling te zien',
    on: (channel, when) =>
      `Ik plaats elke dag een bericht in ${channel}, de volgende keer ${when}: een uitnodiging voor de puzzel, de eerste oplossers van gisteren en op maandag de uitslagen van de week. Het pingt niemand.`,
    isOpen: (number) => `Puzzel #${number} staat klaar.`,
    invitation: 'Vind jij de ene zet die wint?',
    willRest: 'Probeert niemand hem, dan rust dit bericht tot iemand weer een puzzel speelt.',
    resting: (channel) =>
      `Het dagelijkse bericht in ${channel} rust, omdat een week lang niemand een puzzel probeerde. Het komt terug zodra iemand dat doet, of als je het kanaal opnieuw kiest.`,
    off: 'Het dagelijkse bericht staat uit. Zet je het aan, dan nodig ik hier elke dag uit voor de puzzel.',
    label: 'Dagelijks bericht',
    here: 'In dit kanaal',
    lacks: (permissions) =>
      `Ik mis hier ${and(permissions)}, dus ik zou het dagelijkse bericht niet kunnen plaatsen. Sta dat toe, of kies een ander kanaal.`,
  },

  week: {
    title: 'Vorige week',
    matches: (matches) => `${count(matches, 'partij', 'partijen')} tussen mensen.`,
    mostWins: (names, wins) => `Meeste overwinningen: ${and(names)}, met ${wins}.`,
    puzzles: (solved, tried) => `Puzzels: ${solved} van ${tried} in één keer opgelost.`,
  },
};
