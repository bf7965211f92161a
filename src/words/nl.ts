import type { Words } from './en.ts';
import { grammarOf } from './grammar.ts';

// Pips are "ogen" and points "punten"; a round is a "ronde" and a match a "partij".
// "Past" is both "fits" and "passes", so no sentence uses it in both senses.

const { count, agree, and, or, span } = grammarOf('nl');
const tiles = (n: number): string => count(n, 'steen', 'stenen');
const points = (n: number): string => count(n, 'punt', 'punten');
const pips = (n: number): string => count(n, 'oog', 'ogen');
const rounds = (n: number): string => count(n, 'ronde', 'rondes');
const wins = (n: number): string => count(n, 'zege', 'zeges');

export const nl: Words = {
  language: 'Nederlands',
  locales: ['nl'],
  tiles,
  points,
  pips,

  presets: {
    classic: { name: 'Klassiek', gist: 'Koop wanneer je wilt; wie het eerst uit is, wint' },
    dutch: { name: 'Nederlands', gist: 'Elke dubbele vertakt; hooguit drie keer kopen' },
    block: { name: 'Blokdomino', gist: 'Niet kopen: aanleggen of passen' },
    draw: { name: 'Koopdomino', gist: 'Kopen tot je kunt aanleggen' },
    partnership: { name: 'Koppeldomino', gist: 'Het Latijns-Amerikaanse spel voor twee koppels' },
    'puerto-rican': { name: 'Puerto Ricaans', gist: 'Twee koppels tot 200; elke hand telt' },
    cuban: { name: 'Cubaans', gist: 'Twee koppels met de dubbel-9-set' },
    jamaican: { name: 'Jamaicaans', gist: 'Twee koppels; wie het eerst zes rondes wint' },
    'all-fives': { name: 'Vijven', gist: 'Scoor als de uiteinden samen een vijfvoud zijn' },
    'fives-and-threes': { name: 'Vijven en drieën', gist: 'Het kroegspel, tot precies 61' },
    'mexican-train': { name: 'Mexican Train', gist: 'Ieder een trein, en één voor iedereen' },
    'chicken-foot': { name: 'Kippenpoot', gist: 'Elke dubbele krijgt drie tenen' },
  },
  paces: { fast: 'Snel', normal: 'Normaal', slow: 'Langzaam' },
  levels: { easy: 'Makkelijk', normal: 'Normaal', hard: 'Moeilijk' },

  brief: {
    set: (set) => `Dubbel-${set}`,
    hand: (size) => `Ieder ${tiles(size)}`,
    handAll: 'Alle stenen gedeeld',
    teams: { yes: 'Twee koppels', no: 'Ieder voor zich' },
    lead: {
      lot: 'Loten wie begint',
      'highest-double': 'Hoogste dubbele begint',
      'round-double': 'De dubbele van de ronde begint',
    },
    nextLead: {
      'as-first': 'Elke ronde begint hetzelfde',
      winner: 'Winnaar begint daarna',
      rotate: 'Om de beurt beginnen',
    },
    branching: {
      none: 'Eén rij',
      'first-double': 'Eerste dubbele vertakt',
      'all-doubles': 'Elke dubbele vertakt',
      trains: 'Treinen',
      feet: 'Drie tenen per dubbele',
    },
    draws: {
      0: 'Niet kopen',
      1: 'Eén keer kopen',
      3: 'Tot drie keer kopen',
      unlimited: 'Kopen tot je kunt',
    },
    freeDraw: { yes: 'Ook vrijwillig kopen', no: 'Alleen kopen als het moet' },
    reserve: (n) =>
      n === 0 ? 'De pot mag leeg' : `${tiles(n)} ${agree(n, 'blijft', 'blijven')} in de pot`,
    blockWinner: {
      'side-total': 'Vast: lichtste kant wint',
      'lightest-hand': 'Vast: lichtste hand wint',
      nobody: 'Vast: niemand wint',
    },
    blockTie: { none: 'Gelijk: geen punten', 'fewest-tiles': 'Gelijk: minste stenen wint' },
    award: {
      opponents: 'Ogen van verliezers tellen',
      'opponents-net': 'Hun ogen min je eigen ogen',
      'all-hands': 'Alle overgebleven ogen tellen',
      one: 'Eén punt per ronde',
      'opponents-rounded': 'Ogen van verliezers, afgerond op vijf',
      penalty: 'Je ogen zijn strafpunten',
    },
    endScore: {
      fives: 'Uiteinden scoren in vijven',
      'fives-and-threes': 'Uiteinden scoren in vijven en drieën',
    },
    target: (target) => (target === 0 ? 'Eén ronde' : `Tot ${target}`),
    exactTarget: (target) => `Tot precies ${target}`,
    rounds,
    capicua: (bonus) => `Capicúa +${bonus}`,
    passBonus: (bonus) => `Alle drie passen +${bonus}`,
    sixLove: 'Zes-nul',
  },

  rules: {
    headings: { deal: 'Het delen', play: 'Het spel', score: 'De telling' },
    set: (set, size) => `De dubbel-${set}-set heeft ${size} stenen.`,
    hand: (deals) => `Ieder krijgt ${deals.join('; ')}.`,
    handFor: (size, fewest, most) =>
      `${tiles(size)} bij ${fewest === most ? fewest : `${fewest} tot ${most}`} spelers`,
    teams: 'Maten zitten tegenover elkaar en scoren samen, maar zien elkaars stenen nooit.',
    anticlockwise: 'De beurt gaat tegen de klok in.',
    lead: {
      lot: 'Iedereen trekt een steen, en wie de meeste ogen heeft, begint. Die stenen gaan terug.',
      'highest-double':
        'Heb je de hoogste dubbele, dan moet je daarmee openen. Is er geen dubbele gedeeld, dan delen we opnieuw.',
      'round-double':
        'Ronde één opent met de hoogste dubbele, ronde twee met de volgende, enzovoort. Heeft niemand die, dan koop je om de beurt tot hij opduikt.',
    },
    nextLead: {
      'as-first': 'Latere rondes beginnen net zo.',
      winner:
        'Wie een ronde wint, opent de volgende met een steen naar keuze. Na gelijkspel wordt opnieuw bepaald wie begint.',
      rotate: 'In elke latere ronde begint de volgende speler.',
    },
    matching: 'Ben je aan de beurt, leg dan een steen aan een open uiteinde met hetzelfde getal.',
    branching: {
      none: 'De stenen vormen één rij, met de dubbele overdwars.',
      'first-double': 'De eerste dubbele is een kruispunt: je kunt er aan vier kanten aanleggen.',
      'all-doubles': 'Elke dubbele is een kruispunt: je kunt er aan vier kanten aanleggen.',
      trains:
        'De treinen vertrekken van een dubbele in het midden, elke ronde één lager. Leg aan bij je eigen trein, de Mexicaanse of een open trein. Pas je, dan staat je trein open tot je er zelf weer aanlegt. Na een dubbele leg je nog een steen; blijft de dubbele open, dan moet die eerst worden afgedekt, tenzij daar geen steen meer voor is.',
      feet: 'Aan de eerste dubbele moeten vier stenen en aan elke latere drie voordat je ergens anders verder mag, tenzij er van dat getal te weinig over zijn.',
    },
    draws: {
      0: 'Er wordt niet gekocht: kun je niet, dan pas je.',
      1: 'Kun je niet, dan koop je één steen; kun je dan nog niet, dan pas je.',
      3: 'Kun je niet, dan koop je tot je wel kunt, hooguit drie stenen; daarna pas je.',
      unlimited:
        'Kun je niet, dan koop je tot je wel kunt; valt er niets meer te kopen, dan pas je.',
    },
    freeDraw:
      'Na de eerste steen mag je ook vrijwillig kopen, maar passen mag niet zolang je kunt aanleggen.',
    reserve: (n) =>
      `Bij het kopen ${agree(n, 'blijft', 'blijven')} er altijd ${tiles(n)} in de pot.`,
    endScore: {
      fives:
        'Na elke steen tel je de uiteinden op; van een dubbele aan het eind tellen beide helften. Een vijfvoud levert meteen zoveel punten op. De eerste dubbele telt niet meer mee zodra beide lange kanten bezet zijn.',
      'fives-and-threes':
        'Na elke steen tel je de uiteinden op; van een dubbele aan het eind tellen beide helften. Is de som precies in vijven of drieën te verdelen, dan krijg je voor elk daarvan een punt.',
    },
    goingOut: 'De ronde is voor wie het eerst uit is.',
    bothOut: 'Een koppel wint de ronde als beide maten uit zijn.',
    blockWinner: {
      'side-total':
        'Kan niemand aanleggen of kopen, dan zit het spel vast en wint wie de minste ogen heeft.',
      'lightest-hand':
        'Kan niemand aanleggen of kopen, dan zit het spel vast en wint de kant van de speler met de minste ogen.',
      nobody: 'Kan niemand aanleggen, dan zit het spel vast en wint niemand de ronde.',
    },
    together: 'Maten tellen samen.',
    blockTie: {
      none: 'Is dat gelijk, dan scoort niemand.',
      'fewest-tiles':
        'Is dat gelijk, dan wint wie de minste stenen heeft; is ook dat gelijk, dan scoort niemand.',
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
    },
    doubleBlank: (cost) => `Dubbel blank kost ${cost}.`,
    capicua: (bonus) =>
      `Capicúa: ga je uit met een steen die aan beide uiteinden past en geen dubbele is, dan krijg je ${points(bonus)} extra.`,
    passBonus: (bonus) =>
      `Passen na jouw steen alle drie de anderen, dan krijgt je team ${points(bonus)}, tenzij het spel vastzit.`,
    sixLove: 'Zes-nul: wint het team dat op nul staat een ronde, dan is het weer nul-nul.',
    oneRound: 'Eén ronde is het hele spel.',
    target: (target, most) =>
      `De partij is voor wie het eerst ${points(target)} haalt, of na ${rounds(most)} voorstaat.`,
    exactTarget: 'Je moet precies uitkomen: een score waarmee je eroverheen gaat, telt niet.',
    rounds: (n) => `Het laagste totaal na ${rounds(n)} wint.`,
    houseNote: 'Onderstreept: de huisregels van deze tafel.',
  },

  commands: {
    domino: 'Speel domino',
    start: 'Open een tafel in dit kanaal',
    join: 'Schuif aan, of neem je plek terug',
    leave: 'Ga van tafel',
    deal: 'Deel en begin het spel',
    hand: 'Toon je stenen, alleen aan jou',
    play: 'Leg een steen aan',
    draw: 'Koop uit de pot',
    board: 'Haal de tafel naar beneden',
    end: 'Stop het spel',
    leaderboard: 'De beste spelers van deze server',
    stats: 'De cijfers van een speler',
    history: 'Je partijen, om terug te kijken',
    games: 'Je tafels, en waar je aan de beurt bent',
    rules: 'Uitleg van de regels',
    help: 'Zo speel je hier',
    forgetMe: 'Wis je gegevens op deze server',
    admin: 'Domino-instellingen van deze server',
    adminShow: 'Toon de instellingen',
    adminRules: 'Sla het standaardspel en de huisregels op',
    adminClock: 'Sla de standaardtijd per beurt op',
    adminThread: 'Of spellen een eigen thread krijgen',
    adminLanguage: 'De taal van openbare berichten',
    adminChannels: 'Beperk spellen tot gekozen kanalen',
    adminVoid: 'Schrap een partij uit de uitslagen',
    adminNewSeason: 'Begin opnieuw met de ranglijsten',
  },
  options: {
    rules: 'Welk spel',
    computers: 'Hoeveel computers meedoen',
    level: 'Hoe goed de computers spelen',
    clock: 'Tijd per beurt',
    thread: 'Speel in een nieuwe thread',
    alwaysThread: 'Laat weg voor alleen langzame spellen',
    cut: 'Zomaar een woord; het schudt anders',
    tile: 'De steen, zoals 6-4',
    end: 'Welk uiteinde, als je kunt kiezen',
    period: 'Totaal of deze maand',
    by: 'Waarop je rangschikt',
    player: 'Van wie',
    language: 'Laat weg om de server te volgen',
    addChannel: 'Sta spellen hier toe',
    removeChannel: 'Haal dit kanaal van de lijst',
    anywhere: 'Wis de lijst en sta spellen overal toe',
    match: 'De partij',
    house: {
      set: 'De hoogste dubbele',
      target: 'Punten om te winnen; 0 is één ronde',
      rounds: 'Rondes bij Mexican Train of Kippenpoot',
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
      capicua: 'Bonus voor uitgaan aan beide kanten',
      passBonus: 'Bonus als ze alle drie passen',
      sixLove: 'Winst vanaf nul wist de stand',
    },
  },

  buttons: {
    join: 'Meedoen',
    leave: 'Opstaan',
    addComputer: 'Computer erbij',
    switchTeam: 'Ander team',
    deal: 'Delen',
    myHand: 'Mijn stenen',
    refresh: 'Verversen',
    draw: 'Kopen',
    back: 'Terug',
    nextRound: 'Volgende ronde',
    scores: 'Stand',
    endMatch: 'Stoppen',
    rematch: 'Revanche',
    replay: 'Herhaling',
    review: 'Analyse',
    download: 'Downloaden',
    leaderboard: 'Ranglijst',
    inThread: 'Speel in thread',
    previous: 'Vorige',
    next: 'Volgende',
    confirm: 'Bevestigen',
    cancel: 'Annuleren',
  },

  seats: {
    computer: (n) => `Computer ${n}`,
    seat: (n) => `Plek ${n}`,
    forgotten: 'Oud-speler',
    team: (letter) => `Team ${letter}`,
    host: 'host',
    away: 'afwezig',
    passedOn: (numbers) => `paste op ${numbers.join(', ')}`,
  },

  lobby: {
    title: (game) => `Domino: ${game}`,
    seats: (taken, most) => `Plekken (${taken} van ${most})`,
    clock: (pace, ms) => `${pace} (${span(ms)} per beurt)`,
    waiting: (missing) =>
      `Nog ${count(missing, 'speler', 'spelers')} nodig: druk op **Meedoen**, of de host drukt op **Computer erbij**.`,
    ready: (name) => `${name} kan **Delen** als iedereen er is.`,
    closes: (when) => `Sluit ${when} als er niets gebeurt`,
    hash: (hash) => `Schudhash ${hash}`,
    hostMenu: 'Host: plekken en computers',
    remove: (name) => `Verwijder ${name}`,
    shuffle: 'Teams loten',
    level: (level) => `Niveau computers: ${level}`,
    seated: 'Je zit aan tafel. Je stenen verschijnen hier zodra er gedeeld is.',
    changed: 'Aan deze tafel gelden nu deze regels.',
    closed: 'Deze tafel is gesloten voordat er gedeeld was. `/domino start` opent een nieuwe.',
    threadName: (game, name) => `Domino met ${name}: ${game}`,
    inThread: (name, thread) => `${name} heeft een dominotafel geopend in ${thread}.`,
  },

  play: {
    round: (n) => `Ronde ${n}`,
    roundOf: (n, total) => `Ronde ${n} van ${total}`,
    lead: {
      lot: (name, drawn) => `${name} trok de hoogste steen (${pips(drawn)}) en begint.`,
      highestDouble: (name) => `${name} heeft de hoogste dubbele en begint.`,
      drawnFor: (name) =>
        `Niemand had de openingsdubbele, dus is er om de beurt gekocht tot ${name} hem vond.`,
      redealt: 'Niemand had een dubbele, dus er is opnieuw gedeeld.',
      other: (name) => `${name} begint.`,
    },
    cut: (word) => `Geschud met ‘${word}’.`,
    laid: (name, tile) => `${name} legt ${tile}`,
    onTrain: (train) => `aan trein ${train}`,
    ends: (sum) => `som ${sum}`,
    bust: 'te veel, telt niet',
    drew: (name, n) => `${name} koopt ${tiles(n)}`,
    passed: (name, numbers) =>
      numbers.length > 0 ? `${name} past op ${and(numbers)}` : `${name} past`,
    passBonus: (name, bonus) => `Alle drie gepast: +${bonus} voor ${name}`,
    youDrew: (drawn) => `Je hebt ${and(drawn)} gekocht.`,
    timedOut: (name) => `De tijd was om, dus er is een zet gedaan voor ${name}.`,
    toPlay: (name) => `${name} is aan de beurt`,
    yourTurn: 'Jouw beurt',
    mustDraw: 'Niets past: kopen',
    again: 'Na een dubbele volgt nog een steen.',
    cover: (doubles) => `Eerst moet ${or(doubles)} worden afgedekt.`,
    foot: (double, toes) => `${double} heeft eerst nog ${tiles(toes)} nodig.`,
    awaitDouble: (number) => `De ronde opent met dubbel ${number}.`,
    openTrains: (names) => `Open ${agree(names.length, 'trein', 'treinen')}: ${and(names)}.`,
    away: (names) => `Een computer speelt voor ${and(names)}.`,
    claim:
      'De anderen kunnen doorspelen of de partij opeisen met `/domino end`; wie wegging, verliest.',
    youLeft:
      'Je bent van tafel en een computer speelt met je stenen. Met **Meedoen** neem je ze terug.',
    paused: (when) =>
      `Pauze: iedereen is weg. Druk op **Mijn stenen** om door te gaan, anders sluit de tafel ${when}.`,
    endVotes: (names) =>
      `${and(names)} ${agree(names.length, 'wil', 'willen')} de partij stoppen. Dat gebeurt als iedereen het ermee eens is.`,
    reminder: (mention, when) => `${mention}, jij bent aan de beurt. Je tijd verloopt ${when}.`,
    where: (tile) => `Waar leg je ${tile}?`,
    on: (end) => `Aan ${end}`,
    yourTrain: 'jouw trein',
    mexicanTrain: 'Mexicaanse trein',
    emptyBoard: 'Wachten op de eerste steen',
    boneyard: 'Pot',
    endsSum: (sum) => `Som ${sum}`,
    lacks: (permissions) =>
      `Ik mis hier ${and(permissions)}, dus deze tafel kan achterlopen. \`/domino board\` werkt hem bij.`,
  },
  permissions: {
    ViewChannel: '‘Kanaal bekijken’',
    SendMessages: '‘Berichten verzenden’',
    SendMessagesInThreads: '‘Berichten verzenden in threads’',
    AttachFiles: '‘Bestanden bijvoegen’',
    CreatePublicThreads: '‘Openbare threads maken’',
  },

  result: {
    wentOut: (name) => `${name} is uit.`,
    reached: (name, target) => `${name} heeft ${target} gehaald.`,
    blocked: 'Vast: niemand kan aanleggen.',
    bySide: (names, theirs, others) => `Minste ogen: ${names}, met ${theirs} tegen ${and(others)}.`,
    byHand: (name, theirs, others) => `Lichtste hand: ${name}, met ${theirs} tegen ${and(others)}.`,
    byTiles: (names, level, held) =>
      `Gelijk met ${pips(level)}, dus wint wie de minste stenen heeft: ${names}, met ${held}.`,
    level: (level) => `Gelijk met ${pips(level)}, dus niemand scoort.`,
    award: (names, sum) => `Punten voor ${names}: ${sum}`,
    rounded: (to) => `afgerond op ${to}`,
    floor: 'telt als 0',
    capicua: 'capicúa',
    overshot: 'Dat zou over het doel heen gaan, dus het telt niet.',
    charged: 'Ieder krijgt de eigen ogen als strafpunten.',
    reset: 'Geen zes-nul: de stand gaat terug naar nul-nul.',
    out: 'uit',
    score: (totals) => `Stand · ${totals}`,
    nextDeal: (when) => `Volgende ronde ${when}, of zodra iedereen klaar is.`,
    ready: (names) => `Klaar: ${and(names)}.`,
    winsRound: (names) => `${and(names)} ${agree(names.length, 'wint', 'winnen')} de ronde`,
    winsMatch: (names) => `${and(names)} ${agree(names.length, 'wint', 'winnen')}`,
    noWinner: 'Geen winnaar',
    celebrate: { capicua: '¡Capicúa!', sixLove: 'Zes-nul!' },
    endings: {
      forfeit: 'De partij is voortijdig gestopt; wie wegging, verliest.',
      agreed: 'De spelers hebben deze partij gestopt.',
      moderator: 'Een moderator heeft deze partij gestopt.',
      abandoned: 'Iedereen is weg, dus deze partij is gesloten.',
      unreachable: 'Deze partij is gesloten omdat het kanaal weg was.',
    },
    absent: (names) =>
      `${and(names)} ${agree(names.length, 'is niet gebleven en verliest', 'zijn niet gebleven en verliezen')} daardoor.`,
    ratings: (changes) => `Rating · ${changes}`,
    unrated: {
      unfinished: 'Geen rating: de partij is niet uitgespeeld.',
      computers: 'Geen rating: er doet een computer mee. Zeges op computers tellen apart.',
      'no-show': 'Geen rating: iemand kwam niet opdagen voor de revanche.',
      repeat: 'Geen rating: vandaag te vaak van dezelfde tegenstanders gewonnen.',
      voided: 'Een moderator heeft deze partij ongeldig verklaard.',
    },
    secret: (secret) => `Geheim ${secret}`,
    sheet: 'Scoreblad',
    emptySheet: 'Er is nog geen ronde uitgespeeld.',
    earlierRounds: (n) => `… ${count(n, 'eerdere ronde', 'eerdere rondes')}`,
    ends: { domino: 'uit', blocked: 'vast', target: 'doel' },
  },

  alt: {
    tile: (a, b) => (a === b ? `dubbel ${a}` : `${a} ${b}`),
    empty: 'Er ligt nog geen steen.',
    laid: (n, last) => `${tiles(n)} op tafel; de laatste was ${last}.`,
    ends: (ends) => `Open uiteinden: ${and(ends)}.`,
    train: (label, owner, number) => `trein ${label} (${owner}) op ${number}`,
    hand: (held) => `Je stenen: ${held.join(', ')}.`,
    playable: (held) => `Je kunt ${or(held)} aanleggen.`,
  },

  records: {
    leaderboard: 'Ranglijst',
    page: (page, pages) => `Pagina ${page} van ${pages}`,
    allGames: 'Alle spellen',
    periods: { all: 'Totaal', month: 'Deze maand' },
    by: { rating: 'Rating', wins: 'Zeges', 'computer-wins': 'Zeges op computers' },
    games: 'Partijen',
    computerWins: 'Tegen computers',
    season: (n) => `Seizoen ${n}`,
    provisional: '? voorlopig: nog maar weinig partijen',
    emptyBoard: 'Hier staat nog niemand. Speel een partij uit!',
    unranked: 'Je staat nog niet op deze lijst.',
    line: (rating, won, games) =>
      `rating ${rating}, ${wins(won)} in ${count(games, 'partij', 'partijen')}`,
    computerLine: (won) => `${wins(won)} op computers`,
    record: 'Winst, verlies, gelijk',
    streak: 'Reeks (beste)',
    partner: 'Beste maat',
    rival: 'Grootste rivaal',
    noRatings: 'Nog geen partij met rating',
    noStats: (name) => `${name} heeft hier nog geen partij uitgespeeld.`,
    history: 'Je partijen',
    noHistory: 'Je hebt hier nog geen partij uitgespeeld.',
    results: { won: 'Gewonnen', lost: 'Verloren', tied: 'Gelijk', none: 'Telt niet' },
    retention: (days) => `Partijen blijven ${days} dagen bewaard.`,
    noRecord: 'Die partij staat niet in het archief: ze is nog bezig, of te oud.',
    move: (n, moves) => `zet ${n} van ${moves}`,
    dealt: 'Na het delen',
    download: 'De hele partij. `domino verify` controleert elke verdeling, zet en score erin.',
    noUploads: 'Discord blokkeert uploads op deze server, dus ik kan het bestand niet sturen.',
    review: 'Jouw analyse',
    notYours: 'Alleen wie meespeelde, krijgt een analyse. De **Herhaling** is er voor iedereen.',
    reviewBusy: 'De computers zijn bezig. Vraag het over een minuut nog eens.',
    reviewClean: 'Geen enkele zet valt op als fout.',
    reviewBasis: (judged, choices) =>
      `${judged} van je ${count(choices, 'echte keuze', 'echte keuzes')} beoordeeld met simulaties, op wat je toen kon weten.`,
    mistake: (round, played, better) =>
      `Ronde ${round}: je koos voor ${played}; ${better} was beter.`,
    moveOn: (tile, end) => `${tile} aan ${end}`,
    drawing: 'kopen',
    gainPercent: (gain) => `Ongeveer ${wins(gain)} meer in 100 van zulke rondes.`,
    gainPoints: (gain) => `Dat scheelt ongeveer ${points(gain)}.`,
  },

  notes: {
    leftLobby: 'Je bent van tafel gegaan.',
    leftMatch:
      'Je bent van tafel en een computer speelt met je stenen. Met `/domino join` neem je ze terug; blijf je weg, dan telt de partij voor jou als verloren.',
    ended: 'De tafel is gesloten.',
    voted:
      'Je hebt gevraagd de partij te stoppen. Dat gebeurt als iedereen die nog aan tafel zit het ermee eens is.',
    cancelled: 'Er is niets veranderd.',
    games: 'Je tafels',
    noGames: 'Je zit op deze server nergens aan tafel. `/domino start` opent er een.',
    inLobby: 'nog niet gedeeld',
    more: (n) => `… en nog ${n}`,
    forgetAsk:
      'Je ratings, cijfers en geschiedenis op deze server wissen? Je naam verdwijnt uit eerdere partijen, en waar je nog aan tafel zit, neemt een computer het over. Dit is niet terug te draaien.',
    forgotten: 'Je gegevens op deze server zijn gewist.',
    help: (days) =>
      [
        '## Domino',
        '1. `/domino start` opent een tafel. Vrienden drukken op **Meedoen**; ben je alleen, druk dan op **Computer erbij**.',
        '2. De host drukt op **Delen**. Je stenen komen in een bericht dat alleen jij ziet.',
        '3. Tik op een steen om hem aan te leggen. Passen gaat vanzelf. Zie je je stenen niet meer, druk dan op **Mijn stenen**.',
        '',
        'Typ je liever, dan doen `/domino play`, `draw`, `hand` en `board` hetzelfde.',
        '`/domino rules` legt de spellen uit, en met de opties van `/domino start` kies je huisregels.',
        '`/domino leave` geeft je plek aan een computer, en `/domino end` stopt een partij als iedereen dat wil.',
        '`/domino games`, `leaderboard`, `stats` en `history` laten zien hoe je ervoor staat.',
        '### Privacy',
        `Ik bewaar je Discord-ID en naam bij je partijen en ratings, alleen voor deze server, en lees je berichten nooit. Partijen blijven ${days} dagen bewaard. \`/domino forget-me\` wist je gegevens. Voor al het andere kun je terecht bij wie deze bot beheert.`,
      ].join('\n'),
  },

  admin: {
    title: 'Domino op deze server',
    saved: 'Opgeslagen. Dit geldt voor nieuwe tafels.',
    game: (game) => `Standaardspel: ${game}`,
    clock: (clock) => `Standaardtempo: ${clock}`,
    thread: {
      yes: 'Spellen krijgen een eigen thread.',
      no: 'Er wordt in het kanaal gespeeld.',
      auto: 'Alleen langzame spellen krijgen een thread.',
    },
    channels: (channels) =>
      `Spellen kunnen beginnen in ${channels.length > 0 ? or(channels) : 'elk kanaal'}.`,
    tooManyChannels: (most) => `Op de lijst passen hooguit ${most} kanalen. Haal er eerst een af.`,
    language: (language) => `Taal van openbare berichten: ${language}`,
    voidAsk: (match) =>
      `Deze partij ongeldig verklaren en de zeges en ratingwijzigingen terugdraaien?\n${match}`,
    voided: 'De partij is ongeldig en de wijzigingen zijn teruggedraaid.',
    notVoided: {
      'not-found': 'Die partij staat niet in het archief. Kies er een uit de lijst.',
      'already-void': 'Die partij is al ongeldig.',
      'not-counted': 'Die partij telde niet mee, dus er valt niets terug te draaien.',
      'past-season': 'Die partij hoort bij een afgesloten seizoen.',
    },
    seasonAsk:
      'Een nieuw seizoen beginnen? Alle ranglijsten en ratings op deze server beginnen opnieuw. Dit is niet terug te draaien.',
    seasonStarted: (n) => `Seizoen ${n} is begonnen.`,
  },

  refusals: {
    plain: {
      'no-table': 'Er is geen tafel in dit kanaal. `/domino start` opent er een.',
      'match-over': 'Dat spel is afgelopen. `/domino start` opent een nieuwe tafel.',
      'not-dealt': 'De stenen zijn nog niet gedeeld. Daarvoor drukt de host op **Delen**.',
      'already-dealt':
        'Hier is al gedeeld. Je kunt meekijken, of nog een tafel openen met `/domino start thread:true`.',
      'not-seated':
        'Je speelt niet mee aan deze tafel. Vóór het delen schuif je aan met `/domino join`.',
      'has-left': 'Je hebt deze partij verlaten. Met `/domino join` krijg je je plaats terug.',
      'seat-gone': 'Die plek is al leeg.',
      'uneven-teams':
        'Elk team heeft twee spelers nodig. Iemand moet op **Ander team** drukken, of de host loot de teams.',
      'no-teams': 'Dit spel heeft geen teams. Met de optie `teams:true` wel.',
      stale: 'Het spel was al verder, dus die knop deed niets. Zo staat het nu.',
      'round-over': 'Deze ronde is voorbij. Er wordt zo opnieuw gedeeld.',
      'must-play': 'Je hebt een steen die past, dus je moet aanleggen.',
      'nothing-to-draw': 'Er valt niets te kopen. Leg een steen aan die past.',
      'too-few-players':
        'Je moet minstens met z’n tweeën zijn. Wacht tot iemand op **Meedoen** drukt, of kies **Computer erbij**.',
      'too-many-players':
        'Aan een tafel passen hooguit acht spelers. `/domino start thread:true` opent er nog een.',
      'needs-target': 'In dit spel scoor je onderweg, dus `target` moet hoger zijn dan 0.',
      'six-love-needs-one':
        'Zes-nul telt rondes, geen ogen. Voeg `award:one` toe, of laat `six-love` weg.',
      'capicua-needs-line':
        'Een capicúa vraagt om een rij met twee uiteinden. Voeg `branching:none` toe, of laat `capicua` weg.',
    },
    channelBusy: (link) => `Dit kanaal heeft al een tafel: ${link}`,
    tooManyTables: (most) =>
      `Deze server heeft al ${most} tafels, en meer kan niet. Probeer het opnieuw als er een klaar is.`,
    notHost: (host) => `Alleen de host, ${host}, kan dat doen.`,
    notYourTurn: (name) => `Niet jij, maar ${name} is aan de beurt.`,
    notATile: (text, set) =>
      `In ‘${text}’ herken ik geen steen uit de dubbel-${set}-set. Typ twee getallen met een streepje, of kies uit de lijst.`,
    notInHand: (tile) => `Je hebt ${tile} niet. **Mijn stenen** laat zien wat je wel hebt.`,
    mustLead: (tile) => `Deze ronde moet openen met ${tile}.`,
    doesNotFit: (tile, open) => `${tile} past niet. Je hebt een steen met ${or(open)} nodig.`,
    doubleFirst: 'De open dubbele gaat voor.',
    noSuchEnd: (tile, end) =>
      `${tile} kan niet aan ‘${end}’. Laat \`end\` weg om te zien waar het wel kan.`,
    teamsNeedFour: (seats) =>
      `Voor koppels heb je precies vier spelers nodig, geen ${seats}. Verander de plekken, of kies een spel zonder teams.`,
    setTooSmall: (seats, ways) =>
      `Met zoveel stenen per hand is deze set te klein voor ${seats} spelers: jullie hebben ${or(ways)} nodig. De host kan dat veranderen met \`/domino start\`.`,
    fixedRule: (game, option, takes) =>
      `${game} heeft geen optie ${option}. Laat die weg, of gebruik ${or(takes)}.`,
    tooManyRounds: (most) =>
      `Elke ronde heeft een eigen dubbele nodig, dus met deze set kun je hooguit ${most} rondes spelen. Kies er minder, of een grotere \`set\`.`,
    needsTeams: (option) =>
      `${option} is een regel voor koppels. Voeg \`teams:true\` toe, of laat hem weg.`,
    unknownValue: (option, text, values) =>
      `${option} kan niet ‘${text}’ zijn. Kies ${or(values)}.`,
    wrongChannel: (channels) => `Op deze server beginnen spellen in ${or(channels)}.`,
    noThread: (permissions) =>
      `Zonder ${and(permissions)} kan ik hier geen thread openen. Voeg \`thread:false\` toe om in het kanaal te spelen.`,
    threadFailed:
      'Discord wilde hier geen thread openen. Probeer het opnieuw, of voeg `thread:false` toe om in het kanaal te spelen.',
    notAPlayer:
      'Alleen wie meespeelde, kan om revanche vragen. Met `/domino start` open je een eigen tafel.',
    needsManager: 'Daarvoor heb je de machtiging ‘Server beheren’ nodig.',
    serverOnly: 'Domino speel je in de kanalen van een server.',
    tooFast: 'Zo snel houd ik het niet bij. Wacht een paar seconden.',
    unknown: 'Die knop of opdracht ken ik niet. `/domino help` laat zien wat ik kan.',
    storeDown:
      'Mijn opslag gaf geen antwoord, dus ik weet niet of dat gelukt is. Kijk naar de tafel en probeer het zo nog eens; een knop telt nooit dubbel.',
    damaged:
      'De gegevens van deze tafel zijn beschadigd, en het spel kan niet verder. Een moderator kan de tafel opruimen met `/domino end`.',
    fault: 'Er ging bij mij iets mis. Probeer het opnieuw; `/domino hand` laat zien hoe het staat.',
  },
};
