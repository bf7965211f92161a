import type { Words } from '../en/index.ts';
import { blockGames } from './block-games.ts';
import { agree, and, or, points, rounds, tiles } from './grammar.ts';

export const brief: Words['brief'] = {
  set: (set) => `Dubbel-${set}`,
  hand: (size) => `Ieder ${tiles(size)}`,
  handAll: 'Alle stenen gedeeld',
  teams: { true: 'Twee koppels', false: 'Ieder voor zich' },
  lead: {
    lot: 'Loten wie begint',
    'highest-double': 'Hoogste dubbele begint',
    'round-double': 'De dubbele van de ronde begint',
    'double-blank': '0-0 begint',
  },
  nextLead: {
    'as-first': 'Elke ronde begint hetzelfde',
    winner: 'Winnaar begint daarna',
    rotate: 'Om de beurt beginnen',
    'pair-chooses': 'Winnend koppel kiest wie begint',
    'winner-unless-reset': 'Winnaar begint, behalve na wissen',
    'winner-with-double': 'Winnaar opent met een dubbele',
    out: 'Wie uit was, begint',
  },
  branching: {
    none: 'Eén rij',
    'first-double': 'Eerste dubbele vertakt',
    'all-doubles': 'Elke dubbele vertakt',
    trains: 'Treinen',
    feet: 'Drie stenen aan elke dubbele',
    'in-line': 'Eén rij, ook de dubbele',
    cross: 'Een kruis met vier armen',
  },
  draws: {
    0: 'Niet kopen',
    1: 'Eén keer kopen',
    3: 'Tot drie keer kopen',
    unlimited: 'Kopen tot je kunt',
  },
  freeDraw: { true: 'Ook vrijwillig kopen', false: 'Alleen kopen als het moet' },
  reserve: (n) =>
    n === 0 ? 'De pot mag leeg' : `${tiles(n)} ${agree(n, 'blijft', 'blijven')} in de pot`,
  blockWinner: {
    'side-total': 'Kan niemand, dan winnen minste ogen',
    'lightest-hand': 'Kan niemand, dan wint laagste hand',
    nobody: 'Kan niemand, dan wint niemand',
    blocker: 'Vast: tegen de volgende speler',
  },
  blockTie: {
    none: 'Gelijk: geen punten',
    'fewest-tiles': 'Gelijk: minste stenen wint',
    leader: 'Gelijk: wie begon, wint',
    'blocker-loses': 'Gelijk: wie vastzet, verliest',
    'blocker-wins': 'Gelijk: wie vastzet, wint',
  },
  award: {
    opponents: 'Ogen van verliezers tellen',
    'opponents-net': 'Hun ogen min je eigen ogen',
    'all-hands': 'Alle overgebleven ogen tellen',
    one: 'Eén punt per ronde',
    'opponents-rounded': 'Ogen van verliezers, afgerond op vijf',
    penalty: 'Je ogen zijn strafpunten',
    batida: 'De laatste steen telt',
    'doubled-penalty': 'Ogen zijn strafpunten; dubbele verdubbelen',
    'point-per-five': 'Een punt per vijf ogen van verliezers',
  },
  endScore: {
    fives: 'Uiteinden scoren in vijven',
    'fives-and-threes': 'Uiteinden scoren in vijven en drieën',
    'point-per-five': 'Uiteinden van 5, 10, 15… scoren 1, 2, 3…',
    headers: 'Gelijke uiteinden: 2, met een dubbele 3',
  },
  rounds,
  goal: {
    race: (target) => `Tot ${target}`,
    exact: (target) => `Tot precies ${target}`,
    'one-round': 'Eén ronde',
    lowest: rounds,
    highest: rounds,
    timed: 'Hoogste totaal wint',
    'lowest-at-target': (target) => `Laagste bij ${target}`,
    'after-round': (target) => `Tot ${target}`,
  },
  doubleBlank: { 0: 'Dubbel blank kost niets', 50: 'Dubbel blank kost 50' },
  capicua: (bonus) => `Capicúa +${bonus}`,
  passBonus: (bonus) => `Alle drie passen +${bonus}`,
  sixLove: 'Zes-nul',
  chain: { true: 'Reeks in de eerste beurt', false: 'Eén steen in de eerste beurt' },
  ...blockGames.brief,
  matching: {
    sevens: 'Rakende helften zijn samen 7',
    'doubles-first': 'Eerst de dubbele van elk getal',
  },
  entry: (least) => (least === 0 ? 'Elke score telt meteen' : `Openen met ${least}`),
  roundPoints: { 1: 'Eén punt per ronde', 2: 'Twee punten per ronde' },
};

const race = (target: number, most: number): string =>
  `De partij is voor wie het eerst ${points(target)} haalt, of na ${rounds(most)} voorstaat.`;

export const rules: Words['rules'] = {
  headings: { deal: 'Het delen', play: 'Het spel', score: 'De telling' },
  set: (set, size) => `De dubbel-${set}-set heeft ${size} stenen.`,
  hand: (deals) => `Ieder krijgt ${deals.join('; ')}.`,
  handFor: (size, fewest, most) =>
    `${tiles(size)} bij ${fewest === most ? fewest : `${fewest} tot ${most}`} spelers`,
  teams: 'Maten zitten tegenover elkaar en scoren samen, maar zien elkaars stenen nooit.',
  direction: { anticlockwise: 'De beurt gaat tegen de klok in.' },
  lead: {
    lot: 'Iedereen trekt een steen, en wie de meeste ogen heeft, begint. Die stenen gaan terug.',
    'highest-double':
      'Heb je de hoogste dubbele, dan moet je daarmee openen. Is er geen dubbele gedeeld, dan delen we opnieuw.',
    'round-double':
      'Ronde één opent met de hoogste dubbele, ronde twee met de volgende, enzovoort. Heeft niemand die, dan koop je om de beurt tot hij opduikt.',
    'double-blank': 'Wie de dubbel blank heeft, moet daarmee openen.',
  },
  nextLead: {
    'as-first': 'Latere rondes beginnen net zo.',
    winner:
      'Wie een ronde wint, opent de volgende met een steen naar keuze. Na gelijkspel wordt opnieuw bepaald wie begint.',
    rotate: 'In elke latere ronde begint de volgende speler.',
    'pair-chooses':
      'Wie een ronde wint, bekijkt de nieuwe hand en opent met een steen naar keuze of laat de maat beginnen. Na gelijkspel wordt opnieuw bepaald wie begint.',
    'winner-unless-reset':
      'Wie een ronde wint, opent de volgende met een steen naar keuze. Na gelijkspel, of als de stand naar nul gaat, wordt opnieuw bepaald wie begint.',
    'winner-with-double':
      'Wie uitgaat, of bij een vast spel als enige de lichtste hand heeft, opent de volgende ronde met een dubbele naar keuze, en anders de eerstvolgende die er een heeft. Na gelijkspel opent de dubbel blank.',
    out: 'Wie uit was, opent de volgende ronde met een steen naar keuze. Na een vastgelopen ronde wordt opnieuw bepaald wie begint.',
  },
  matching: {
    equal: 'Ben je aan de beurt, leg dan een steen aan een open uiteinde met hetzelfde getal.',
    sevens:
      'Ben je aan de beurt, leg dan zo aan dat de rakende helften samen 7 zijn. De matadors 6|1, 5|2, 4|3 en 0|0 passen overal, en jij kiest welke helft naar buiten wijst. Aan blank past niets anders.',
    'doubles-first':
      'Leg in je beurt een steen aan een open uiteinde met hetzelfde getal. Zolang de dubbele van een getal op geen enkele arm ligt, mag er niets anders aan dat getal.',
  },
  branching: {
    none: 'De stenen vormen één rij, met de dubbele overdwars.',
    'first-double':
      'De eerste dubbele is een kruispunt: je kunt er aan vier kanten aanleggen, eerst aan de lange.',
    'all-doubles':
      'Elke dubbele is een kruispunt: je kunt er aan vier kanten aanleggen, eerst aan de lange.',
    trains:
      'De treinen vertrekken van een dubbele in het midden, elke ronde één lager. Leg aan bij je eigen trein, de Mexicaanse of een open trein. Pas je, dan staat je trein open tot je er zelf weer aanlegt. Na een dubbele leg je nog een steen; blijft de dubbele open, dan moet die eerst worden afgedekt, tenzij daar geen steen meer voor is.',
    feet: 'Aan de eerste dubbele moeten vier stenen en aan elke latere drie voordat je ergens anders verder mag, tenzij er van dat getal te weinig over zijn.',
    'in-line': 'De stenen vormen één rij; ook de dubbele liggen in de lengte.',
    cross:
      'De opening krijgt aan alle vier de kanten een steen voordat een arm groeit. Verder vertakt niets.',
  },
  draws: {
    0: 'Er wordt niet gekocht: kun je niet, dan pas je.',
    1: 'Kun je niet, dan koop je één steen; kun je dan nog niet, dan pas je.',
    3: 'Kun je niet, dan koop je tot je wel kunt, hooguit drie stenen; daarna pas je.',
    unlimited: 'Kun je niet, dan koop je tot je wel kunt; valt er niets meer te kopen, dan pas je.',
  },
  freeDraw:
    'Na de eerste steen mag je ook vrijwillig kopen, maar passen mag niet zolang je kunt aanleggen.',
  reserve: (n) => `Bij het kopen ${agree(n, 'blijft', 'blijven')} er altijd ${tiles(n)} in de pot.`,
  endScore: {
    fives:
      'Na elke steen tel je de uiteinden op; van een dubbele aan het eind tellen beide helften. Een vijfvoud levert meteen zoveel punten op. Een dubbele telt niet meer mee zodra beide lange kanten bezet zijn.',
    'fives-and-threes':
      'Na elke steen tel je de uiteinden op; van een dubbele aan het eind tellen beide helften. Is de som precies in vijven of drieën te verdelen, dan krijg je voor elk daarvan een punt.',
    'point-per-five':
      'Na elke steen tel je de uiteinden op. Een vijfvoud levert een punt per vijf op. Van een dubbele tellen beide helften tot beide lange kanten bezet zijn, daarna niets meer.',
    headers:
      'Laat je aan beide uiteinden hetzelfde getal achter, dan scoor je 2, of 3 als daar een dubbele ligt. De openingsdubbele scoort 2.',
  },
  bothOut: {
    false: 'De ronde is voor wie het eerst uit is.',
    true: 'Een koppel wint de ronde als beide maten uit zijn.',
  },
  blockWinner: {
    'side-total':
      'Kan niemand aanleggen of kopen, dan zit het spel vast en wint wie de minste ogen heeft.',
    'lightest-hand':
      'Kan niemand aanleggen of kopen, dan zit het spel vast en wint de kant van de speler met de minste ogen.',
    nobody: 'Kan niemand aanleggen, dan zit het spel vast en wint niemand de ronde.',
    blocker:
      'Kan niemand aanleggen of kopen, dan vergelijkt wie het laatst legde de hand met de volgende speler; de lichtste wint voor het koppel.',
  },
  together: 'Maten tellen samen.',
  blockTie: {
    none: 'Is dat gelijk, dan scoort niemand.',
    'fewest-tiles':
      'Is dat gelijk, dan wint wie de minste stenen heeft; is ook dat gelijk, dan scoort niemand.',
    leader: 'Is dat gelijk, dan wint het koppel dat begon.',
    'blocker-loses': 'Is dat gelijk, dan verliest het koppel dat het laatst legde.',
    'blocker-wins': 'Is dat gelijk, dan wint het koppel dat het laatst legde.',
  },
  award: {
    opponents: 'Wie wint, scoort de ogen die de tegenstanders nog hebben.',
    'opponents-net':
      'Wie wint, scoort de ogen van de tegenstanders min de eigen ogen, nooit minder dan 0.',
    'all-hands': 'Wie wint, scoort alle overgebleven ogen, uit alle handen.',
    one: 'Een gewonnen ronde is één punt waard.',
    'opponents-rounded':
      'Wie wint, scoort de ogen van de tegenstanders, opgeteld en afgerond op een vijfvoud.',
    penalty:
      'Is iemand uit, of kan niemand aanleggen of kopen, dan krijgt ieder de eigen overgebleven ogen als strafpunten.',
    batida: 'Een ronde winnen telt voor 1, of voor 2 als je met een dubbele uitgaat (carroça).',
    'doubled-penalty':
      'Is iemand uit of kan niemand aanleggen, dan krijgt ieder de eigen ogen als strafpunten: twee keer met een dubbele in de hand, twee keer als de winnaar met een dubbele uitging, en vier keer bij allebei.',
    'point-per-five':
      'Wie wint, scoort de ogen van de tegenstanders, afgerond op een vijfvoud en gedeeld door vijf.',
  },
  doubleBlank: (cost) => `Dubbel blank kost ${cost}.`,
  capicua: (bonus) =>
    `Capicúa: ga je uit met een steen die aan beide uiteinden past en geen dubbele is, dan krijg je ${points(bonus)} extra.`,
  passBonus: (bonus) =>
    `Passen na jouw steen alle drie de anderen, dan krijgt je team ${points(bonus)}, tenzij het spel vastzit.`,
  sixLove: 'Zes-nul: zodra elke kant een ronde heeft gewonnen, gaat de stand terug naar nul.',
  goal: {
    race,
    exact: (target, most) =>
      `${race(target, most)} Je moet precies uitkomen: een score waarmee je eroverheen gaat, telt niet.`,
    'one-round': 'Eén ronde is het hele spel.',
    lowest: (n) => `Het laagste totaal na ${rounds(n)} wint.`,
    highest: (n) => `Het hoogste totaal na ${rounds(n)} wint.`,
    timed: 'Er is geen puntendoel.',
    'lowest-at-target': (target, most) =>
      `Staat iemand na een ronde op ${target} of meer, of na ronde ${most}, dan wint het laagste totaal.`,
    'after-round': (target, most) =>
      `Elke ronde wordt uitgespeeld. Daarna wint de hoogste score vanaf ${target}; bij gelijke stand gaat het door, tot hooguit ${most} rondes.`,
  },
  houseNote: 'Onderstreept: huisregels.',
  chain:
    'In je eerste beurt leg je alleen aan je eigen trein: één steen, en dan zoveel als je wilt. Een dubbele aan het eind geeft geen extra steen en wordt pas na alle eerste beurten afgedekt. Iedereen krijgt die beurt, ook als er al iemand uit is.',
  ...blockGames.rules,
  entry: (least) =>
    `Zolang een partij op nul staat, vervalt elke losse score onder ${least}, ook die van de ronde.`,
  houses: 'De score wordt als huizen getekend: een streep is 5 en een huis 50.',
  roundPoints: { 2: 'Een gewonnen ronde is twee punten waard.' },
  withSeats: (seats, changes) => `Met ${or(seats)} spelers: ${changes}`,
};

export const about: Words['about'] = {
  set: 'De hoogste dubbele',
  target: 'Punten om te winnen; 0 is één ronde',
  rounds: 'Hoogste aantal rondes',
  hand: 'Stenen per speler: een getal, of all',
  teams: 'Speel in twee koppels',
  lead: 'Wie het eerst begint',
  nextLead: 'Wie latere rondes begint',
  branching: 'Welke dubbele stenen vertakken',
  draws: 'Hoeveel je koopt als je niet kunt',
  freeDraw: 'Ook kopen als je kunt aanleggen',
  reserve: 'Stenen die in de pot blijven',
  blockWinner: 'Wie wint als het spel vastzit',
  blockTie: 'Wat beslist bij evenveel ogen',
  award: 'Wat een gewonnen ronde oplevert',
  doubleBlank: 'Wat 0-0 in de hand kost',
  capicua: 'Bonus voor uitgaan aan beide kanten',
  passBonus: 'Bonus als ze alle drie passen',
  sixLove: 'Winst vanaf nul wist de stand',
  chain: 'Een hele reeks in je eerste beurt',
  ...blockGames.about,
  entry: 'Minimum voor de eerste score',
  roundPoints: 'Punten voor een gewonnen ronde',
};

export const calls: Words['calls'] = {
  capicua: { term: 'capicúa', cheer: '¡Capicúa!' },
  chuchazo: { term: 'chuchazo', cheer: '¡Chuchazo!' },
  key: { term: 'sleutel', cheer: 'Sleutel!' },
  carroca: { term: 'carroça', cheer: 'Carroça!' },
  laELo: { term: 'lá-e-lô', cheer: 'Lá-e-lô!' },
  cruzada: { term: 'cruzada', cheer: 'Cruzada!' },
};

export const passPoints: Words['passPoints'] = {
  passBonus: (name, bonus) => `Alle drie gepast: +${bonus} voor ${name}`,
  openingPass: (name, bonus) => `Pase de salida: +${bonus} voor ${name}`,
  thirdPassFine: (name, fine) => `Derde pas op rij: ${fine} strafpunten voor ${name}`,
  allPassFine: (name, fine) => `Alle drie passen: elk ${fine} strafpunten voor ${name}`,
  noDouble: (name, fine) => `Geen dubbele om te openen: ${fine} strafpunten voor ${name}`,
};

export const houseRules: Words['houseRules'] = {
  leftOut: (rules, why) => `Weggelaten: ${and(rules)}, want ${why}.`,
  because: {
    'no-draws': 'in dit spel koopt niemand',
    'no-boneyard': (seats) => `met ${seats} spelers valt er niets te kopen`,
    'one-round': 'één ronde beslist dit spel',
    'no-teams': 'dit spel heeft geen koppels',
    unused: 'in dit spel doet dat niets',
    'big-hands': 'de handen meer dan tien stenen hebben',
  },
  warnings: {
    'no-boneyard': (seats) =>
      `Met ${seats} spelers valt er na het delen niets te kopen: wie niet kan, past. Met een kleinere \`hand\` blijft er wat over.`,
    'wins-at-once': (rule) =>
      `${rule} haalt in één keer het doel, dus de eerste bonus wint de partij. Kies minder, of verhoog \`target\`.`,
  },
  unknown: (name) => `De huisregel “${name}” bestaat niet.`,
  likely: (option) => `Bedoel je ${option}?`,
  seeList: 'Kies er een uit de lijst die `house` toont terwijl je typt.',
  noValue: (option, values) => `${option} heeft een waarde nodig: ${or(values)}.`,
  twoValues: (option) => `${option} heeft twee verschillende waarden. Houd er één.`,
  ways: {
    add: (house) => `Voeg ${house} toe.`,
    without: (house) => `Wil je zonder spelen, zet dan ${house}.`,
  },
  dropped: (house) => `Vervallen door het andere spel: ${house}.`,
  unplayable: (house) => `Weggelaten, want niet speelbaar met de rest: ${house}.`,
  typed: { yes: 'ja, aan', no: 'nee', and: 'en' },
};

export const editor: Words['editor'] = {
  title: (game) => `Huisregels: ${game}`,
  choose: 'Kies een regel om te wijzigen',
  off: 'Uit',
  other: (command) => `Typ voor een ander getal ${command}`,
  usual: 'Zoals gewoonlijk',
  changeToo: 'Dat ook wijzigen',
  reset: 'Alles terugzetten',
  hostOnly: (host) => `Alleen de host, ${host}, kan ze wijzigen.`,
  dealt: 'Er is al gedeeld, dus de regels liggen vast.',
};
