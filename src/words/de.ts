import type { Words } from './en.ts';
import { grammarOf } from './grammar.ts';

// Pips are "Augen" and points "Punkte"; a round is a "Runde" and a match a "Partie".
// "Zug" is both a move and a train, so during play it is kept for trains.

const { count, agree, and, or, span } = grammarOf('de');
/** Nominative or accusative: no sentence may put this where the dative belongs. */
const tiles = (n: number): string => count(n, 'Stein', 'Steine');
const points = (n: number): string => count(n, 'Punkt', 'Punkte');
const pips = (n: number): string => count(n, 'Auge', 'Augen');
const rounds = (n: number): string => count(n, 'Runde', 'Runden');
const wins = (n: number): string => count(n, 'Sieg', 'Siege');

export const de: Words = {
  language: 'Deutsch',
  locales: ['de'],
  tiles,
  points,
  pips,

  presets: {
    classic: { name: 'Klassisch', gist: 'Zieh, wann du willst; wer zuerst fertig ist, gewinnt' },
    dutch: { name: 'Niederländisch', gist: 'Jeder Pasch verzweigt; höchstens dreimal ziehen' },
    block: { name: 'Block', gist: 'Kein Ziehen: anlegen oder passen' },
    draw: { name: 'Ziehdomino', gist: 'Ziehen, bis ein Stein passt' },
    partnership: { name: 'Partnerdomino', gist: 'Das lateinamerikanische Spiel für zwei Paare' },
    'puerto-rican': { name: 'Puerto-ricanisch', gist: 'Zwei Paare bis 200; jede Hand zählt' },
    cuban: { name: 'Kubanisch', gist: 'Zwei Paare mit dem Doppel-9-Satz' },
    jamaican: { name: 'Jamaikanisch', gist: 'Zwei Paare; sechs Rundensiege gewinnen' },
    'all-fives': { name: 'Fünferdomino', gist: 'Punkte, wenn die Enden durch fünf teilbar sind' },
    'fives-and-threes': { name: 'Fünfer und Dreier', gist: 'Das Kneipenspiel, bis genau 61' },
    'mexican-train': { name: 'Mexican Train', gist: 'Ein Zug pro Person und einer für alle' },
    'chicken-foot': { name: 'Hühnerfuß', gist: 'Jedem Pasch wachsen drei Zehen' },
  },
  paces: { fast: 'Schnell', normal: 'Normal', slow: 'Langsam' },
  levels: { easy: 'Leicht', normal: 'Mittel', hard: 'Schwer' },

  brief: {
    set: (set) => `Doppel-${set}`,
    hand: (size) => `Je ${tiles(size)}`,
    handAll: 'Alle Steine verteilt',
    teams: { yes: 'Zwei Paare', no: 'Ohne Teams' },
    lead: {
      lot: 'Anspiel per Los',
      'highest-double': 'Höchster Pasch beginnt',
      'round-double': 'Der Pasch der Runde beginnt',
    },
    nextLead: {
      'as-first': 'Jede Runde beginnt gleich',
      winner: 'Wer gewinnt, spielt an',
      rotate: 'Anspiel reihum',
    },
    branching: {
      none: 'Eine Reihe',
      'first-double': 'Erster Pasch verzweigt',
      'all-doubles': 'Jeder Pasch verzweigt',
      trains: 'Züge',
      feet: 'Drei Zehen pro Pasch',
    },
    draws: {
      0: 'Kein Ziehen',
      1: 'Einmal ziehen',
      3: 'Bis zu dreimal ziehen',
      unlimited: 'Ziehen, bis einer passt',
    },
    freeDraw: { yes: 'Auch freiwillig ziehen', no: 'Nur ziehen, wenn nichts passt' },
    reserve: (n) =>
      n === 0 ? 'Kein Rest im Talon' : `${tiles(n)} ${agree(n, 'bleibt', 'bleiben')} im Talon`,
    blockWinner: {
      'side-total': 'Sperre: leichteste Seite gewinnt',
      'lightest-hand': 'Sperre: leichteste Hand gewinnt',
      nobody: 'Sperre: niemand gewinnt',
    },
    blockTie: { none: 'Gleichstand: keine Punkte', 'fewest-tiles': 'Gleichstand: wenigste Steine' },
    award: {
      opponents: 'Gegnerische Augen zählen',
      'opponents-net': 'Gegnerische Augen minus eigene',
      'all-hands': 'Alle übrigen Augen zählen',
      one: 'Ein Punkt pro Runde',
      'opponents-rounded': 'Gegnerische Augen, auf Fünfer gerundet',
      penalty: 'Übrige Augen sind Strafpunkte',
    },
    endScore: {
      fives: 'Enden punkten in Fünfern',
      'fives-and-threes': 'Enden punkten in Fünfern und Dreiern',
    },
    target: (target) => (target === 0 ? 'Eine Runde' : `Bis ${target}`),
    exactTarget: (target) => `Bis genau ${target}`,
    rounds,
    capicua: (bonus) => `Capicúa +${bonus}`,
    passBonus: (bonus) => `Alle drei passen +${bonus}`,
    sixLove: 'Sechs zu null',
  },

  rules: {
    headings: { deal: 'Das Geben', play: 'Das Spiel', score: 'Die Wertung' },
    set: (set, size) => `Der Doppel-${set}-Satz hat ${size} Steine.`,
    hand: (deals) => `Ihr bekommt je ${deals.join('; ')}.`,
    handFor: (size, fewest, most) =>
      `${tiles(size)} bei ${fewest === most ? fewest : `${fewest} bis ${most}`} Personen`,
    teams: 'Ein Paar sitzt sich gegenüber und punktet gemeinsam, zeigt sich aber nie die Steine.',
    anticlockwise: 'Es geht gegen den Uhrzeigersinn.',
    lead: {
      lot: 'Das Anspiel wird ausgelost: Wer den Stein mit den meisten Augen zieht, fängt an. Diese Steine kommen zurück.',
      'highest-double':
        'Wer den höchsten Pasch hat, muss ihn anspielen. Hat niemand einen, wird neu gegeben.',
      'round-double':
        'Runde eins beginnt mit dem höchsten Pasch, Runde zwei mit dem nächsten und so weiter. Hat ihn niemand, wird reihum gezogen, bis er auftaucht.',
    },
    nextLead: {
      'as-first': 'Spätere Runden beginnen genauso.',
      winner:
        'Wer eine Runde gewinnt, eröffnet die nächste mit einem beliebigen Stein. Nach einem Unentschieden wird das Anspiel neu bestimmt.',
      rotate: 'Danach wandert das Anspiel jede Runde einen Platz weiter.',
    },
    matching: 'Bist du dran, legst du einen Stein an ein offenes Ende mit derselben Zahl an.',
    branching: {
      none: 'Die Steine bilden eine einzige Reihe; ein Pasch liegt quer.',
      'first-double':
        'Der erste Pasch ist ein Kreuz: An ihn darfst du auf allen vier Seiten anlegen.',
      'all-doubles': 'An jeden Pasch darfst du auf allen vier Seiten anlegen.',
      trains:
        'Die Züge starten am Pasch in der Mitte, der jede Runde um eins sinkt. Leg an deinen Zug, den Mexiko-Zug oder einen offenen an. Passt du, ist dein Zug offen, bis du wieder dort anlegst. Nach einem Pasch legst du noch einmal; bleibt er frei, muss er zuerst bedient werden, sofern es dafür noch einen Stein gibt.',
      feet: 'Der erste Pasch braucht vier Steine und jeder spätere drei, bevor es woanders weitergeht, sofern von dieser Zahl noch genug übrig sind.',
    },
    draws: {
      0: 'Gezogen wird nicht: Kannst du nicht anlegen, passt du.',
      1: 'Kannst du nicht anlegen, ziehst du einen Stein; geht auch der nicht, passt du.',
      3: 'Kannst du nicht anlegen, ziehst du, bis es geht, höchstens aber dreimal; danach passt du.',
      unlimited:
        'Kannst du nicht anlegen, ziehst du, bis es geht; gibt es nichts mehr zu ziehen, passt du.',
    },
    freeDraw:
      'Nach dem Anspiel darfst du auch freiwillig ziehen, aber nicht passen, solange du anlegen kannst.',
    reserve: (n) => `Beim Ziehen ${agree(n, 'bleibt', 'bleiben')} immer ${tiles(n)} im Talon.`,
    endScore: {
      fives:
        'Nach jedem Stein werden die Enden addiert; ein Pasch am Ende zählt mit beiden Hälften. Ein Vielfaches von fünf wird sofort gutgeschrieben. Der erste Pasch zählt nicht mehr, sobald beide Längsseiten belegt sind.',
      'fives-and-threes':
        'Nach jedem Stein werden die Enden addiert; ein Pasch am Ende zählt mit beiden Hälften. Geht die Summe glatt in Fünfer oder Dreier auf, bringt jeder davon einen Punkt.',
    },
    goingOut: 'Wer als Erstes alle Steine los ist, gewinnt die Runde.',
    bothOut: 'Ein Paar gewinnt die Runde, wenn beide alle Steine los sind.',
    blockWinner: {
      'side-total':
        'Kann niemand anlegen oder ziehen, ist die Runde gesperrt und die wenigsten Augen gewinnen.',
      'lightest-hand':
        'Kann niemand anlegen oder ziehen, ist die Runde gesperrt und geht an die Seite, deren einzelne Hand die wenigsten Augen hat.',
      nobody: 'Kann niemand anlegen, ist die Runde gesperrt und niemand gewinnt sie.',
    },
    together: 'Paare zählen zusammen.',
    blockTie: {
      none: 'Bei Gleichstand punktet niemand.',
      'fewest-tiles':
        'Sind die Augen gleich, gewinnt, wer weniger Steine hat; steht es auch da gleich, punktet niemand.',
    },
    award: {
      opponents: 'Wer gewinnt, bekommt die übrigen Augen der Gegner als Punkte.',
      'opponents-net':
        'Wer gewinnt, bekommt die Augen der Gegner minus die eigenen als Punkte, nie weniger als 0.',
      'all-hands': 'Wer gewinnt, bekommt die übrigen Augen aller Hände als Punkte.',
      one: 'Eine gewonnene Runde bringt einen Punkt.',
      'opponents-rounded':
        'Wer gewinnt, bekommt die Augen der Gegner als Punkte, addiert und auf Fünfer gerundet.',
      penalty:
        'Ist jemand fertig oder kann niemand anlegen oder ziehen, bekommen alle ihre übrigen Augen als Strafpunkte.',
    },
    doubleBlank: (cost) => `Die Doppel-0 kostet ${cost}.`,
    capicua: (bonus) =>
      `Capicúa: Passt dein letzter Stein an beide Enden und ist kein Pasch, gibt es ${points(bonus)} extra.`,
    passBonus: (bonus) =>
      `Passen nach deinem Stein alle drei anderen, bekommt dein Team ${points(bonus)}, außer die Runde ist gesperrt.`,
    sixLove:
      'Sechs zu null: Gewinnt das Team ohne Punkte eine Runde, steht es wieder null zu null.',
    oneRound: 'Eine einzige Runde entscheidet das Spiel.',
    target: (target, most) =>
      `Die Partie gewinnt, wer zuerst ${points(target)} erreicht oder nach ${rounds(most)} vorn liegt.`,
    exactTarget:
      'Das Ziel musst du genau treffen: Was darüber hinausschießen würde, zählt gar nicht.',
    rounds: (n) => `Wer nach ${rounds(n)} die wenigsten Punkte hat, gewinnt.`,
    houseNote: 'Unterstrichen: die Hausregeln an diesem Tisch.',
  },

  commands: {
    domino: 'Domino spielen',
    start: 'Einen Tisch in diesem Kanal eröffnen',
    join: 'Platz nehmen oder zurückkehren',
    leave: 'Den Tisch verlassen',
    deal: 'Geben und das Spiel starten',
    hand: 'Deine Steine zeigen, nur dir',
    play: 'Einen Stein anlegen',
    draw: 'Vom Talon ziehen',
    board: 'Den Tisch nach unten holen',
    end: 'Das Spiel beenden',
    leaderboard: 'Die Besten auf diesem Server',
    stats: 'Die Bilanz einer Person',
    history: 'Deine Partien zum Nachspielen',
    games: 'Deine Tische und wo du dran bist',
    rules: 'Die Regeln erklären',
    help: 'So spielst du hier',
    forgetMe: 'Deine Daten auf diesem Server löschen',
    admin: 'Domino-Einstellungen für diesen Server',
    adminShow: 'Die Einstellungen zeigen',
    adminRules: 'Standardspiel und Hausregeln speichern',
    adminClock: 'Die übliche Bedenkzeit speichern',
    adminThread: 'Ob Spiele einen eigenen Thread bekommen',
    adminLanguage: 'Die Sprache öffentlicher Nachrichten',
    adminChannels: 'Spiele auf bestimmte Kanäle beschränken',
    adminVoid: 'Eine Partie aus der Wertung nehmen',
    adminNewSeason: 'Die Ranglisten neu starten',
  },
  options: {
    rules: 'Welches Spiel',
    computers: 'Wie viele Computer mitspielen',
    level: 'Wie stark die Computer spielen',
    clock: 'Bedenkzeit',
    thread: 'In einem neuen Thread spielen',
    alwaysThread: 'Ohne Angabe nur bei langsamen Spielen',
    cut: 'Irgendein Wort; es mischt anders',
    tile: 'Der Stein, etwa 6-4',
    end: 'An welches Ende, falls mehrere passen',
    period: 'Gesamt oder dieser Monat',
    by: 'Wonach sortiert wird',
    player: 'Wessen Bilanz',
    language: 'Ohne Angabe gilt die des Servers',
    addChannel: 'Spiele hier erlauben',
    removeChannel: 'Diesen von der Liste nehmen',
    anywhere: 'Liste leeren und Spiele überall erlauben',
    match: 'Die Partie',
    house: {
      set: 'Der höchste Pasch',
      target: 'Punkte zum Sieg; 0 für eine Runde',
      rounds: 'Runden bei Mexican Train oder Hühnerfuß',
      hand: 'Steine pro Person: eine Zahl oder all',
      teams: 'In zwei Paaren spielen',
      lead: 'Wer zuerst anspielt',
      nextLead: 'Wer spätere Runden anspielt',
      branching: 'Welcher Pasch verzweigt',
      draws: 'Wie oft du ziehst, wenn nichts passt',
      freeDraw: 'Auch ziehen, wenn etwas passt',
      reserve: 'Steine, die im Talon bleiben',
      blockWinner: 'Wer eine gesperrte Runde gewinnt',
      blockTie: 'Was bei Gleichstand entscheidet',
      award: 'Was ein Rundensieg bringt',
      capicua: 'Bonus: letzter Stein passt beidseitig',
      passBonus: 'Bonus, wenn alle drei passen',
      sixLove: 'Ein Sieg bei null löscht den Stand',
    },
  },

  buttons: {
    join: 'Mitspielen',
    leave: 'Aufstehen',
    addComputer: 'Computer dazu',
    switchTeam: 'Teamwechsel',
    deal: 'Geben',
    myHand: 'Meine Steine',
    refresh: 'Neu laden',
    draw: 'Ziehen',
    back: 'Zurück',
    nextRound: 'Nächste Runde',
    scores: 'Punkte',
    endMatch: 'Beenden',
    rematch: 'Revanche',
    replay: 'Verlauf',
    review: 'Analyse',
    download: 'Herunterladen',
    leaderboard: 'Rangliste',
    inThread: 'Im Thread spielen',
    previous: 'Zurück',
    next: 'Weiter',
    confirm: 'Bestätigen',
    cancel: 'Abbrechen',
  },

  seats: {
    computer: (n) => `Computer ${n}`,
    seat: (n) => `Platz ${n}`,
    forgotten: 'Ex-Mitglied',
    team: (letter) => `Team ${letter}`,
    host: 'Host',
    away: 'abwesend',
    passedOn: (numbers) => `passte bei ${numbers.join(', ')}`,
  },

  lobby: {
    title: (game) => `Domino: ${game}`,
    seats: (taken, most) => `Plätze (${taken} von ${most})`,
    clock: (pace, ms) => `${pace} (${span(ms)} Bedenkzeit)`,
    waiting: (missing) =>
      `Es ${agree(missing, 'fehlt', 'fehlen')} noch ${count(missing, 'Person', 'Personen')}: Drück **Mitspielen**, oder der Host drückt **Computer dazu**.`,
    ready: (name) => `Sind alle da, drückt ${name} auf **Geben**.`,
    closes: (when) => `Schließt ${when}, wenn nichts passiert`,
    hash: (hash) => `Misch-Hash ${hash}`,
    hostMenu: 'Host: Plätze und Computer',
    remove: (name) => `${name} entfernen`,
    shuffle: 'Teams auslosen',
    level: (level) => `Computer: ${level}`,
    seated: 'Du sitzt am Tisch. Deine Steine erscheinen hier, sobald gegeben wird.',
    changed: 'Am Tisch gelten jetzt diese Regeln.',
    closed: 'Dieser Tisch wurde vor dem Geben geschlossen. `/domino start` eröffnet einen neuen.',
    threadName: (game, name) => `Domino mit ${name}: ${game}`,
    inThread: (name, thread) => `${name} hat in ${thread} einen Dominotisch eröffnet.`,
  },

  play: {
    round: (n) => `Runde ${n}`,
    roundOf: (n, total) => `Runde ${n} von ${total}`,
    lead: {
      lot: (name, drawn) => `${name} hat den höchsten Stein gezogen (${pips(drawn)}) und fängt an.`,
      highestDouble: (name) => `${name} hat den höchsten Pasch und fängt an.`,
      drawnFor: (name) =>
        `Niemand hatte den Startpasch, also wurde reihum gezogen, bis ${name} ihn fand.`,
      redealt: 'Niemand hatte einen Pasch, also wurde neu gegeben.',
      other: (name) => `${name} fängt an.`,
    },
    cut: (word) => `Gemischt mit „${word}“.`,
    laid: (name, tile) => `${name} legt ${tile}`,
    onTrain: (train) => `an Zug ${train}`,
    ends: (sum) => `Enden ${sum}`,
    bust: 'zu viel, zählt nicht',
    drew: (name, n) => `${name} zieht ${tiles(n)}`,
    passed: (name, numbers) =>
      numbers.length > 0 ? `${name} passt bei ${and(numbers)}` : `${name} passt`,
    passBonus: (name, bonus) => `Alle drei haben gepasst: +${bonus} für ${name}`,
    youDrew: (drawn) => `Du hast ${and(drawn)} gezogen.`,
    timedOut: (name) => `Die Zeit war um, für ${name} wurde automatisch gespielt.`,
    toPlay: (name) => `${name} ist dran`,
    yourTurn: 'Du bist dran',
    mustDraw: 'Nichts passt: ziehen',
    again: 'Nach einem Pasch wird noch einmal gelegt.',
    cover: (doubles) => `Zuerst muss ${or(doubles)} bedient werden.`,
    foot: (double, toes) => `${double} braucht erst noch ${tiles(toes)}.`,
    awaitDouble: (number) => `Die Runde beginnt mit der Doppel-${number}.`,
    openTrains: (names) => `${agree(names.length, 'Offener Zug', 'Offene Züge')}: ${and(names)}.`,
    away: (names) => `Ein Computer spielt für ${and(names)}.`,
    claim:
      'Die anderen können weiterspielen oder die Partie mit `/domino end` werten lassen; wer gegangen ist, verliert.',
    youLeft:
      'Du bist aufgestanden, ein Computer spielt deine Steine. Mit **Mitspielen** übernimmst du wieder.',
    paused: (when) =>
      `Pause: Alle sind weg. Mit **Meine Steine** geht es weiter, sonst schließt der Tisch ${when}.`,
    endVotes: (names) =>
      `${and(names)} ${agree(names.length, 'möchte', 'möchten')} die Partie beenden. Sie endet, wenn alle zustimmen.`,
    reminder: (mention, when) => `${mention}, du bist dran. Deine Zeit endet ${when}.`,
    where: (tile) => `Wohin mit ${tile}?`,
    on: (end) => `An ${end}`,
    yourTrain: 'dein Zug',
    mexicanTrain: 'Mexiko-Zug',
    emptyBoard: 'Warten auf den ersten Stein',
    boneyard: 'Talon',
    endsSum: (sum) => `Enden ${sum}`,
    lacks: (permissions) =>
      `Mir ${agree(permissions.length, 'fehlt', 'fehlen')} hier ${and(permissions)}, daher kann dieser Tisch hinterherhinken. \`/domino board\` bringt ihn auf den neuesten Stand.`,
  },
  permissions: {
    ViewChannel: '„Kanal ansehen“',
    SendMessages: '„Nachrichten senden“',
    SendMessagesInThreads: '„Nachrichten in Threads senden“',
    AttachFiles: '„Dateien anhängen“',
    CreatePublicThreads: '„Öffentliche Threads erstellen“',
  },

  result: {
    wentOut: (name) => `${name} ist fertig.`,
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
    floor: 'zählt als 0',
    capicua: 'Capicúa',
    overshot: 'Das ginge über das Ziel hinaus und zählt deshalb nicht.',
    charged: 'Alle bekommen ihre Augen als Strafpunkte.',
    reset: 'Kein Sechs zu null: Die Zählung beginnt von vorn.',
    out: 'fertig',
    score: (totals) => `Stand · ${totals}`,
    nextDeal: (when) => `Weiter geht es ${when} oder sobald alle bereit sind.`,
    ready: (names) => `Bereit: ${and(names)}.`,
    winsRound: (names) => `${and(names)} ${agree(names.length, 'gewinnt', 'gewinnen')} die Runde`,
    winsMatch: (names) => `${and(names)} ${agree(names.length, 'gewinnt', 'gewinnen')}`,
    noWinner: 'Niemand gewinnt',
    celebrate: { capicua: '¡Capicúa!', sixLove: 'Sechs zu null!' },
    endings: {
      forfeit: 'Die Partie ist vorzeitig zu Ende; wer gegangen ist, hat verloren.',
      agreed: 'Der Tisch hat diese Partie gemeinsam beendet.',
      moderator: 'Die Moderation hat diese Partie beendet.',
      abandoned: 'Alle sind gegangen, daher ist diese Partie beendet.',
      unreachable: 'Diese Partie wurde beendet, weil ihr Kanal weg war.',
    },
    absent: (names) =>
      `${and(names)} ${agree(names.length, 'ist nicht geblieben und verliert', 'sind nicht geblieben und verlieren')} deshalb.`,
    ratings: (changes) => `Wertung · ${changes}`,
    unrated: {
      unfinished: 'Ungewertet: Die Partie wurde nicht zu Ende gespielt.',
      computers: 'Ungewertet: Ein Computer spielt mit. Siege gegen Computer zählen getrennt.',
      'no-show': 'Ungewertet: Jemand ist nicht zur Revanche erschienen.',
      repeat: 'Ungewertet: heute schon zu viele Siege gegen dieselben Gegner.',
      voided: 'Die Moderation hat diese Partie annulliert.',
    },
    secret: (secret) => `Geheimnis ${secret}`,
    sheet: 'Punktezettel',
    emptySheet: 'Noch ist keine Runde zu Ende.',
    earlierRounds: (n) => `… ${count(n, 'frühere Runde', 'frühere Runden')}`,
    ends: { domino: 'fertig', blocked: 'gesperrt', target: 'Ziel' },
  },

  alt: {
    tile: (a, b) => (a === b ? `Doppel-${a}` : `${a} ${b}`),
    empty: 'Noch liegt kein Stein.',
    laid: (n, last) => `${tiles(n)} auf dem Tisch; zuletzt ${last}.`,
    ends: (ends) => `Offene Enden: ${and(ends)}.`,
    train: (label, owner, number) => `Zug ${label} (${owner}) mit ${number}`,
    hand: (held) => `Deine Steine: ${held.join(', ')}.`,
    playable: (held) => `Du kannst ${or(held)} anlegen.`,
  },

  records: {
    leaderboard: 'Rangliste',
    page: (page, pages) => `Seite ${page} von ${pages}`,
    allGames: 'Alle Spiele',
    periods: { all: 'Gesamt', month: 'Dieser Monat' },
    by: { rating: 'Wertung', wins: 'Siege', 'computer-wins': 'Siege gegen Computer' },
    games: 'Partien',
    computerWins: 'Gegen Computer',
    season: (n) => `Saison ${n}`,
    provisional: '? vorläufig: erst wenige Partien',
    emptyBoard: 'Noch steht hier niemand. Spiel eine Partie zu Ende!',
    unranked: 'Du stehst noch nicht auf dieser Liste.',
    line: (rating, won, games) =>
      `Wertung ${rating}, ${wins(won)} in ${count(games, 'Partie', 'Partien')}`,
    computerLine: (won) => `${wins(won)} gegen Computer`,
    record: 'Sieg, Niederlage, Remis',
    streak: 'Serie (beste)',
    partner: 'Am besten mit',
    rival: 'Hauptkonkurrenz',
    noRatings: 'Noch keine gewertete Partie',
    noStats: (name) => `${name} hat hier noch keine Partie zu Ende gespielt.`,
    history: 'Deine Partien',
    noHistory: 'Du hast hier noch keine Partie zu Ende gespielt.',
    results: { won: 'Gewonnen', lost: 'Verloren', tied: 'Remis', none: 'Nicht gezählt' },
    retention: (days) => `Partien bleiben ${days} Tage gespeichert.`,
    noRecord: 'Diese Partie ist nicht gespeichert: Sie läuft noch oder ist zu alt.',
    move: (n, moves) => `Spielzug ${n} von ${moves}`,
    dealt: 'Nach dem Geben',
    download: 'Die ganze Partie. `domino verify` prüft darin Verteilung, Spielzüge und Punkte.',
    noUploads: 'Discord sperrt Uploads auf diesem Server, daher kann ich die Datei nicht senden.',
    review: 'Deine Analyse',
    notYours: 'Eine Analyse bekommt nur, wer mitgespielt hat. Den **Verlauf** können alle ansehen.',
    reviewBusy: 'Die Computer sind beschäftigt. Versuch es in einer Minute noch einmal.',
    reviewClean: 'Kein Spielzug fällt als Fehler auf.',
    reviewBasis: (judged, choices) =>
      `${judged} von ${count(choices, 'echten Entscheidung', 'echten Entscheidungen')} per Simulation beurteilt, nach dem, was du da wissen konntest.`,
    mistake: (round, played, better) =>
      `Runde ${round}: Deine Wahl war ${played}; besser war ${better}.`,
    moveOn: (tile, end) => `${tile} an ${end}`,
    drawing: 'Ziehen',
    gainPercent: (gain) => `Etwa ${wins(gain)} mehr in 100 solchen Runden.`,
    gainPoints: (gain) => `Das macht etwa ${points(gain)} aus.`,
  },

  notes: {
    leftLobby: 'Du hast den Tisch verlassen.',
    leftMatch:
      'Du bist aufgestanden, ein Computer spielt deine Steine. Mit `/domino join` übernimmst du wieder; bleibst du weg, zählt die Partie für dich als Niederlage.',
    ended: 'Der Tisch ist geschlossen.',
    voted:
      'Du möchtest die Partie beenden. Sie endet, wenn alle zustimmen, die noch am Tisch sind.',
    cancelled: 'Es wurde nichts geändert.',
    games: 'Deine Tische',
    noGames: 'Du sitzt auf diesem Server an keinem Tisch. `/domino start` eröffnet einen.',
    inLobby: 'noch nicht gegeben',
    more: (n) => `… und ${n} mehr`,
    forgetAsk:
      'Deine Wertungen, deine Bilanz und deine Partien auf diesem Server löschen? Dein Name verschwindet aus früheren Partien, und wo du noch am Tisch sitzt, übernimmt ein Computer. Das lässt sich nicht rückgängig machen.',
    forgotten: 'Deine Daten auf diesem Server wurden gelöscht.',
    help: (days) =>
      [
        '## Domino',
        '1. `/domino start` eröffnet einen Tisch. Die anderen drücken **Mitspielen**; bist du allein, drück **Computer dazu**.',
        '2. Der Host drückt **Geben**. Deine Steine kommen in einer Nachricht, die nur du siehst.',
        '3. Tipp auf einen Stein, um ihn anzulegen. Gepasst wird automatisch. Findest du deine Steine nicht mehr, drück **Meine Steine**.',
        '',
        '`/domino play`, `draw`, `hand` und `board` tun dasselbe per Tastatur.',
        '`/domino rules` erklärt die Spiele, und mit den Optionen von `/domino start` legst du Hausregeln fest.',
        '`/domino leave` übergibt deinen Platz einem Computer, und `/domino end` beendet eine Partie, wenn alle zustimmen.',
        '`/domino games`, `leaderboard`, `stats` und `history` zeigen, wie es bei dir läuft.',
        '### Datenschutz',
        `Ich speichere deine Discord-ID und deinen Namen mit deinen Partien und Wertungen, nur für diesen Server, und lese nie deine Nachrichten. Partien bleiben ${days} Tage gespeichert. \`/domino forget-me\` löscht deine Daten. Bei allem anderen hilft dir, wer diesen Bot betreibt.`,
      ].join('\n'),
  },

  admin: {
    title: 'Domino auf diesem Server',
    saved: 'Gespeichert. Das gilt für neue Tische.',
    game: (game) => `Standardspiel: ${game}`,
    clock: (clock) => `Standardtempo: ${clock}`,
    thread: {
      yes: 'Spiele bekommen einen eigenen Thread.',
      no: 'Gespielt wird im Kanal.',
      auto: 'Nur langsame Spiele bekommen einen Thread.',
    },
    channels: (channels) =>
      `Spiele können in ${channels.length > 0 ? or(channels) : 'jedem Kanal'} starten.`,
    tooManyChannels: (most) =>
      `Auf die Liste passen höchstens ${most} Kanäle. Entferne erst einen.`,
    language: (language) => `Sprache öffentlicher Nachrichten: ${language}`,
    voidAsk: (match) =>
      `Diese Partie annullieren und ihre Siege und Wertungsänderungen zurücknehmen?\n${match}`,
    voided: 'Die Partie ist annulliert, ihre Änderungen sind zurückgenommen.',
    notVoided: {
      'not-found': 'Diese Partie ist nicht gespeichert. Wähl eine aus der Liste.',
      'already-void': 'Diese Partie ist schon annulliert.',
      'not-counted': 'Diese Partie hat nicht gezählt, es gibt also nichts zurückzunehmen.',
      'past-season': 'Diese Partie gehört zu einer abgeschlossenen Saison.',
    },
    seasonAsk:
      'Eine neue Saison beginnen? Alle Ranglisten und Wertungen auf diesem Server fangen von vorn an. Das lässt sich nicht rückgängig machen.',
    seasonStarted: (n) => `Saison ${n} hat begonnen.`,
  },

  refusals: {
    plain: {
      'no-table': 'In diesem Kanal gibt es keinen Tisch. `/domino start` eröffnet einen.',
      'match-over': 'Dieses Spiel ist vorbei. `/domino start` eröffnet einen neuen Tisch.',
      'not-dealt': 'Die Steine sind noch nicht verteilt. Dafür drückt der Host **Geben**.',
      'already-dealt':
        'Hier wurde schon gegeben. Du kannst zuschauen oder mit `/domino start thread:true` einen weiteren Tisch eröffnen.',
      'not-seated':
        'Du spielst an diesem Tisch nicht mit. Vor dem Geben kannst du mit `/domino join` Platz nehmen.',
      'has-left':
        'Du hast diese Partie verlassen. Mit `/domino join` bekommst du deinen Platz zurück.',
      'seat-gone': 'Dieser Platz ist schon frei.',
      'uneven-teams':
        'Jedes Team braucht zwei Personen. Jemand muss **Teamwechsel** drücken, oder der Host lost die Teams aus.',
      'no-teams': 'Dieses Spiel hat keine Teams. Mit der Option `teams:true` gibt es welche.',
      stale: 'Das Spiel war schon weiter, dein Klick hat nichts bewirkt. So steht es jetzt.',
      'round-over': 'Diese Runde ist vorbei. Gleich wird neu gegeben.',
      'must-play': 'Du hast einen passenden Stein, also musst du anlegen.',
      'nothing-to-draw': 'Es gibt nichts zu ziehen. Leg einen passenden Stein an.',
      'too-few-players':
        'Zum Spielen braucht es zwei. Warte, bis jemand **Mitspielen** drückt, oder drück **Computer dazu**.',
      'too-many-players':
        'An einen Tisch passen höchstens acht. `/domino start thread:true` eröffnet einen weiteren.',
      'needs-target': 'In diesem Spiel wird laufend gepunktet, daher muss `target` über 0 liegen.',
      'six-love-needs-one':
        'Sechs zu null zählt Runden, keine Augen. Ergänze `award:one` oder lass `six-love` weg.',
      'capicua-needs-line':
        'Eine Capicúa braucht eine Reihe mit zwei Enden. Ergänze `branching:none` oder lass `capicua` weg.',
    },
    channelBusy: (link) => `In diesem Kanal gibt es schon einen Tisch: ${link}`,
    tooManyTables: (most) =>
      `Dieser Server hat schon ${most} Tische, mehr geht nicht. Versuch es wieder, wenn einer fertig ist.`,
    notHost: (host) => `Das kann nur ${host} als Host.`,
    notYourTurn: (name) => `Du bist nicht dran, sondern ${name}.`,
    notATile: (text, set) =>
      `„${text}“ erkenne ich nicht als Stein aus dem Doppel-${set}-Satz. Tipp zwei Zahlen mit Bindestrich oder wähl aus der Liste.`,
    notInHand: (tile) => `${tile} hast du nicht. **Meine Steine** zeigt, was du hast.`,
    mustLead: (tile) => `Diese Runde muss mit ${tile} beginnen.`,
    doesNotFit: (tile, open) => `${tile} passt nicht. Du brauchst einen Stein mit ${or(open)}.`,
    doubleFirst: 'Der offene Pasch geht vor.',
    noSuchEnd: (tile, end) =>
      `${tile} passt nicht an „${end}“. Lass \`end\` weg, dann siehst du, wo es geht.`,
    teamsNeedFour: (seats) =>
      `Für Paare braucht es genau vier Personen, nicht ${seats}. Ändere die Plätze oder wähl ein Spiel ohne Teams.`,
    setTooSmall: (seats, ways) =>
      `Bei dieser Handgröße reicht der Satz nicht für ${seats} Personen: Ihr braucht ${or(ways)}. Der Host kann das mit \`/domino start\` ändern.`,
    fixedRule: (game, option, takes) =>
      `Bei „${game}“ gibt es die Option ${option} nicht. Lass sie weg oder nimm ${or(takes)}.`,
    tooManyRounds: (most) =>
      `Jede Runde braucht ihren eigenen Pasch, daher reicht dieser Satz für höchstens ${most} Runden. Wähl weniger oder ein größeres \`set\`.`,
    needsTeams: (option) =>
      `${option} ist eine Regel für Paare. Ergänze \`teams:true\` oder lass sie weg.`,
    unknownValue: (option, text, values) =>
      `${option} kann nicht „${text}“ sein. Möglich ist ${or(values)}.`,
    wrongChannel: (channels) => `Auf diesem Server starten Spiele in ${or(channels)}.`,
    noThread: (permissions) =>
      `Ohne ${and(permissions)} kann ich hier keinen Thread öffnen. Ergänze \`thread:false\`, um im Kanal zu spielen.`,
    threadFailed:
      'Discord hat hier keinen Thread geöffnet. Versuch es noch einmal oder ergänze `thread:false`, um im Kanal zu spielen.',
    notAPlayer:
      'Revanche fordern kann nur, wer mitgespielt hat. `/domino start` eröffnet deinen eigenen Tisch.',
    needsManager: 'Dafür brauchst du die Berechtigung „Server verwalten“.',
    serverOnly: 'Domino wird in den Kanälen eines Servers gespielt.',
    tooFast: 'So schnell komme ich nicht mit. Warte bitte ein paar Sekunden.',
    unknown: 'Diesen Knopf oder Befehl kenne ich nicht. `/domino help` zeigt, was ich kann.',
    storeDown:
      'Mein Speicher hat nicht geantwortet, daher weiß ich nicht, ob das geklappt hat. Schau auf den Tisch und versuch es gleich noch einmal; ein Knopf zählt nie doppelt.',
    damaged:
      'Die Daten dieses Tisches sind beschädigt, es kann nicht weitergehen. Die Moderation kann ihn mit `/domino end` abräumen.',
    fault:
      'Bei mir ist etwas schiefgelaufen. Versuch es bitte noch einmal; `/domino hand` zeigt, wie es steht.',
  },
};
