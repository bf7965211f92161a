import { DAY_MS } from '../../base/clock.ts';
import type { Words } from '../en/index.ts';
import type { tournamentButtons as english } from '../en/tournament.ts';
import { agree, and, count, span } from './grammar.ts';

type Said = Words['tournament'];

export const tournamentButtons: typeof english = {
  enter: 'Anmelden',
  withdraw: 'Abmelden',
  begin: 'Starten',
  checkIn: 'Einchecken',
  myTable: 'Mein Tisch',
  standings: 'Tabelle',
  results: 'Ergebnisse',
  tournament: 'Turnier',
  howItWorks: 'So läuft es',
  findPartner: 'Partner suchen',
  organise: 'Leitung',
  pause: 'Pause',
  resume: 'Fortsetzen',
  callOff: 'Turnier absagen',
};

const signUp: Said['signUp'] = {
  starts: (time, when) => `Beginn: ${time} (${when}).`,
  enter: 'Zum Mitspielen drück **Anmelden**.',
  full: 'Es ist voll. Meldet sich jemand ab, wird ein Platz frei.',
  pairs: 'Dein Partner wählt dich dann im Menü. Wer allein bleibt, bekommt jemanden zugeteilt.',
  entered: (people, most) => `Angemeldet (${people} von ${most})`,
  more: (others) => `und ${others} weitere`,
  awaited: '⏳ hat noch nicht eingecheckt.',
  organiser: (mention) => `${mention} kann früher **Starten**.`,
  manager: 'Die Serververwaltung kann früher **Starten**.',
  computers: (fewest) => `Bei weniger als ${fewest} Meldungen springen Computer ein.`,
  weekly: 'Es findet jede Woche statt.',
  partnerMenu: 'Partner werden von …',
  checkIn: (mentions, when) =>
    `${mentions}\nDas Turnier beginnt ${when}. Drück **Einchecken**, sonst wirst du nicht eingeteilt.`,
};

const standings: Said['standings'] = {
  title: 'Tabelle',
  final: 'Endstand',
  beforeKnockout: 'Vor der K.-o.-Phase',
  columns: { wins: 'Siege', margin: 'Diff.', points: 'Punkte', opponents: 'Gegner' },
  order: 'Bei Gleichstand zählt die nächste Spalte (Gold), dann das Los.',
  byKnockout: 'Vorn entschied die K.-o.-Phase. Die Zahlen sind von davor.',
  opponents: 'Diff.: Punkte minus Gegenpunkte. Gegner: deren Siege.',
  row: (rank, name, wins, margin) =>
    `${rank}. ${name}: ${count(wins, 'Sieg', 'Siege')}, ${margin}.`,
  ahead: (name, other, by) => `${name} und ${other} haben gleich viele Siege, also ${by}.`,
  by: {
    margin: 'entscheidet die Differenz',
    points: 'entscheiden bei gleicher Differenz die Punkte',
    opponents: 'entscheiden bei gleichen Punkten die Siege der Gegner',
    lot: 'entscheidet bei völligem Gleichstand das Los',
  },
  yours: (rank, entrants) => `Du bist auf Platz ${rank} von ${entrants}.`,
  champion: (name) => `Turniersieg: ${name}`,
};

const rules: Said['rules'] = {
  pairing: {
    singles:
      'In jedem Durchgang triffst du auf jemand Neues mit etwa gleich vielen Siegen. Niemand scheidet nach einer Niederlage aus.',
    pairs:
      'In jedem Durchgang trefft ihr auf ein neues Paar mit etwa gleich vielen Siegen. Fehlt ein Partner, spielt ein Computer.',
    rotating:
      'In jedem Durchgang hast du einen neuen Partner; gewertet wirst du einzeln. Freie Plätze füllen Computer, solche Tische sind ungewertet.',
  },
  ready: (ms) =>
    `Ich erwähne dich im Thread deines Tisches. Du hast ${span(ms)} für **Bereit**, sonst verlierst du kampflos und setzt aus, bis du zurück bist.`,
  time: 'Ist die Zeit um, wird die Runde zu Ende gespielt, und wer führt, gewinnt. Bei Gleichstand folgt eine weitere, dann das Los.',
  ranking:
    'Es zählen Siege, dann Differenz, Punkte, die Siege der Gegner und das Los. Punkte über dem Ziel zählen nicht.',
  unplayed: (margin) => `Ein Freilos oder ein kampfloser Sieg zählt mit ${margin} Vorsprung.`,
  late: 'Nachmelden geht, bis die Hälfte der Durchgänge begonnen hat.',
  knockout:
    'Hat ein Halbfinale keinen Sieger, kommt weiter, wer besser gesetzt ist. Ohne Sieger im Finale gibt es keinen Champion.',
};

const own: Said['own'] = {
  notEntered: 'Du bist bei diesem Turnier nicht dabei. **Anmelden** ändert das.',
  entered: (when) => `Du bist angemeldet. Der Check-in öffnet ${when}; ich erwähne dich dann.`,
  checkedIn: (when) =>
    `Du bist dabei. Es beginnt spätestens ${when}; ich erwähne dich an deinem Tisch.`,
  table: (thread) => `Dein Tisch ist in ${thread}.`,
  opening: 'Dein Tisch öffnet gleich. Ich erwähne dich dort.',
  bye: {
    swiss: 'Du hast in diesem Durchgang ein Freilos. Es zählt als Sieg.',
    knockout: 'Du hast den besten Platz und damit ein Freilos fürs Finale.',
  },
  waiting: 'Du hast gerade keine Partie. Ich erwähne dich, falls du wieder dran bist.',
  from: (sitting) => `Du spielst ab ${sitting}. Ich erwähne dich an deinem Tisch.`,
  done: 'Du hast keine Partie mehr. **Tabelle** zeigt dein Ergebnis.',
  away: 'Du setzt aus. Drück **Bin wieder da**, um wieder eingeteilt zu werden.',
  withdrawn:
    'Du bist abgemeldet. Deine Ergebnisse bleiben, und eine schon eröffnete Partie zählt noch.',
  partner: (name) => `Du spielst mit ${name}.`,
  seeking:
    'Ein Partner kann dich im Menü wählen. Sonst teile ich dir jemanden oder einen Computer zu.',
  alone: 'Dein Partner ist ausgestiegen; ein Computer übernimmt den Platz.',
  noPartner:
    'Für deinen Partner spielt ein Computer. **Partner suchen** bietet den Platz allen an.',
};

const organiser: Said['organiser'] = {
  intro: 'Das Turnier läuft von selbst. Hier kannst du eingreifen.',
  help: 'Eine Pause hält den nächsten Durchgang bis zu einer Stunde auf; offene Tische spielen weiter.',
  removeMenu: 'Jemanden ausschließen …',
  removed: (name) => `${name} ist ausgeschlossen und wird nicht mehr eingeteilt.`,
  paused: 'Pausiert. Mit **Fortsetzen** geht es weiter.',
  resumed: 'Das Turnier geht weiter.',
  callOff: 'Das Turnier absagen? Offene Tische schließen, und niemand gewinnt es.',
  endsRepeat: 'Es wird auch nicht mehr wiederholt.',
};

const settings: Said['settings'] = {
  startMenu: 'Beginn verschieben …',
  wait: (ms) => (ms < DAY_MS ? span(ms) : count(ms / DAY_MS, 'Tag', 'Tage')),
  later: (wait) => `${wait} später`,
  earlier: (wait) => `${wait} früher`,
  settingMenu: 'Einstellung ändern …',
  names: {
    rules: 'Spiel',
    format: 'Modus',
    target: 'Ziel',
    sittings: 'Durchgänge',
    minutes: 'Zeit pro Partie',
    knockout: 'K.-o.-Phase',
    weekly: 'Wiederholung',
  },
  pick: (setting) => `${setting}: auswählen …`,
  noKnockout: 'Keine K.-o.-Phase',
  once: 'Es findet einmal statt.',
  help: 'Für andere Zeiten oder Zahlen tipp hier `/domino tournament` mit der Option.',
  confirm:
    '**Bestätigen** ändert das Turnier dieses Kanals. Alle erfahren es und bleiben angemeldet.',
  splitsPairs: 'Paare werden getrennt.',
  needsCheckIn: 'Alle müssen zum neuen Beginn einchecken.',
  everyWeek: 'Das gilt auch für spätere Wochen.',
  saved: 'Das Turnier ist geändert.',
};

const news: Said['news'] = {
  moved: 'Das Turnier wurde verschoben.',
  changed: 'Die Einstellungen des Turniers wurden geändert.',
  stillIn: 'Deine Anmeldung bleibt.',
  partnerLeft: 'Dein Partner hat das Turnier verlassen. **Mein Tisch** zeigt, wie es weitergeht.',
  title: 'Die Moderation hat eine Partie annulliert. Das ändert den Turniersieg.',
};

const voiding: Said['voiding'] = {
  recounts: 'Die Turniertabelle wird neu berechnet.',
  keeps: (name) => `Der Titel bleibt bei ${name}.`,
  takes: (name) => `Der Turniersieg von ${name} entfällt.`,
  gives: (name) => `Der Titel geht an ${name}.`,
  passes: (from, to) => `Der Titel geht von ${from} an ${to}.`,
  vacates: 'Niemand bekommt den Titel.',
};

const refusals: Said['refusals'] = {
  gone: 'Dieses Turnier ist nicht mehr gespeichert.',
  over: 'Dieses Turnier ist vorbei.',
  full: 'Dieses Turnier ist voll. Du kannst gern zuschauen.',
  'entry-closed':
    'Die Anmeldung ist geschlossen, da die Hälfte der Durchgänge begonnen hat. Du kannst gern zuschauen.',
  removed: 'Die Leitung hat dich von diesem Turnier ausgeschlossen.',
  elsewhere:
    'Du spielst auf diesem Server schon in einem anderen Turnier. Melde dich dort zuerst ab.',
  'not-entered': 'Du bist bei diesem Turnier nicht dabei.',
  'not-asked': 'Diese Anfrage gilt nicht mehr.',
  'partner-taken': 'Dieser Platz ist nicht mehr frei. Wähl einen anderen, oder drück **Anmelden**.',
  'has-partner':
    'Du hast schon einen Partner oder ein Ergebnis und kannst das Paar nicht wechseln.',
  'nobody-entered':
    'Noch ist niemand dabei. Drück zuerst **Anmelden**; die übrigen Plätze füllen Computer.',
  'under-way': 'Dieser Durchgang hat schon begonnen.',
  begun: 'Das Turnier läuft schon. Beginn und Einstellungen stehen fest.',
  'start-passed': 'Dieser Beginn ist vorbei. Wähl einen späteren.',
  'moved-too-often':
    'Es wurde zu oft im Check-in vertagt. Lass es binnen einer Stunde beginnen, oder sag es ab.',
  'not-organiser': 'Das darf nur die Turnierleitung oder wer „Server verwalten“ hat.',
  'too-many':
    'Auf diesem Server ist kein Platz für ein weiteres Turnier. Versuch es, wenn eines vorbei ist.',
  'unsuitable-game':
    'Ein Turnier braucht zwei Seiten, die ohne Six-Love auf ein Punkteziel spielen. Wähl andere `rules`.',
  'unsuitable-format':
    'Dieses Spiel geht nicht in diesem Format oder mit diesem Ziel. Ändere `format`, `target` oder `rules`.',
  'rotating-knockout':
    'Eine K.-o.-Phase braucht feste Seiten. Wähl `format:pairs` oder `format:singles`, oder lass `knockout` weg.',
};

export const tournament: Said = {
  command: 'Ein Turnier ausschreiben',
  asks: {
    begin: (names) =>
      `Jetzt beginnen? ${and(names)} ${agree(names.length, 'hat', 'haben')} nicht eingecheckt und ${agree(names.length, 'wird', 'werden')} im ersten Durchgang nicht eingeteilt.`,
    begun: 'Das Turnier hat begonnen.',
    others: (n) => count(n, 'weitere Person', 'weitere'),
    remove: (name) =>
      `${name} aus diesem Turnier ausschließen? Der Platz ist dann weg, und eine neue Anmeldung ist nicht möglich.`,
  },
  options: {
    target: 'Punkte für den Sieg',
    format: 'Wer mit wem spielt',
    sittings: 'Partien pro Person',
    minutes: 'Zeit pro Partie (20)',
    startsIn: 'Etwa 45m, 3d, 20:00 oder Freitag 20:00 (10m)',
    knockout: 'So viele spielen am Ende K. o.',
    weekly: 'Jede Woche wiederholen',
  },
  badDelay: (text) =>
    `„${text}“ verstehe ich nicht als Start in 1 Minute bis 28 Tagen. Versuch \`45m\`, \`3d 4h\` oder \`20:00\`.`,
  noThreads:
    'Ein Turnier braucht für jeden Tisch einen Thread, also einen Textkanal auf einem Server, der mich hinzugefügt hat.',
  lacks: (permissions) =>
    `Ein Turnier braucht für jeden Tisch einen Thread, und hier fehlt mir ${and(permissions)}. Die Moderation kann das erlauben, oder du nimmst einen anderen Kanal.`,
  channelTaken:
    'In diesem Kanal gibt es schon ein Turnier; ich habe es neu gepostet. Ein zweites braucht einen anderen Kanal.',
  title: (game) => `Turnier: ${game}`,
  formats: { singles: 'Einzel', pairs: 'Feste Paare', rotating: 'Wechselnde Partner' },
  sittings: (sittings) => count(sittings, 'Durchgang', 'Durchgänge'),
  someSittings: '3 bis 5 Durchgänge',
  knockoutOf: (size) => `Dann K.-o.-Phase der besten ${size}`,
  timeLimit: (ms) => `${span(ms)} pro Partie`,
  stages: {
    swiss: (sitting, sittings) => `Durchgang ${sitting} von ${sittings}`,
    knockout: 'K.-o.-Phase',
    'semi-final': 'Halbfinale',
    final: 'Finale',
  },
  table: (table) => `Tisch ${table}`,
  computer: 'Computer',
  left: (name) => `${name} (raus)`,
  footer: (channel) => `Die Turniertabelle steht in ${channel}.`,
  held: (when) => `Jemand spielt noch an einem anderen Tisch. Es geht spätestens ${when} los.`,
  asksToPair: (mention, name) => `${mention}: ${name} möchte im Turnier mit dir ein Paar bilden.`,
  paused: (when) => `Die Leitung hat pausiert. Es geht spätestens ${when} weiter.`,
  live: {
    next: (when) => `beginnt ${when}`,
    opening: 'die Tische öffnen',
    playing: (tables) => `${count(tables, 'Tisch spielt', 'Tische spielen')} noch`,
    pausing: 'Nach diesem Durchgang macht die Leitung eine Pause.',
    refused:
      'Ich kann keinen Tisch öffnen. Bitte prüft, ob ich hier Threads erstellen darf; ich versuche es 10 Minuten lang.',
  },
  pairings: {
    versus: (first, second) => `${first} gegen ${second}`,
    bye: {
      swiss: (name) => `${name}: Freilos, zählt als Sieg`,
      knockout: (name) => `${name}: Freilos fürs Finale`,
    },
    forfeit: 'kampflos',
    bothLose: 'beide verlieren',
    lot: 'per Los',
    voided: 'annulliert',
    go: 'Geh an deinen Tisch und drück **Bereit**.',
    unrated: 'Tische mit Computer sind ungewertet.',
    missed: (mentions) =>
      `${mentions}\nWer seine Partie verpasst, verlässt oder noch woanders spielt, setzt aus. Mit **Bin wieder da** geht es weiter.`,
  },
  champion: {
    ribbon: { one: 'Champion', pair: 'Champions' },
    none: 'Diesmal kein Champion: Der Titel muss am Tisch gewonnen werden.',
    computer: 'Diesmal kein Champion: Ein Computer liegt vorn.',
    record: (wins, matches) => `${wins} von ${matches} gewonnen`,
    people: (people) => count(people, 'Person', 'Personen'),
  },
  hall: { columns: ['Datum', 'Spieler'] },
  cancelled: {
    organiser: 'Das Turnier wurde von der Leitung oder der Serververwaltung abgesagt.',
    'too-few': 'Das Turnier fällt aus: Zum Start waren keine zwei Personen da.',
    'nobody-came':
      'Das Turnier wurde abgesagt: Keine Partie wurde gespielt und gewonnen, oder niemand ist mehr dabei.',
    'no-threads':
      'Das Turnier wurde abgesagt: Ich konnte die Tische nicht öffnen. Prüft, ob ich hier Threads erstellen darf.',
    'channel-gone': 'Das Turnier wurde abgesagt: Ich erreiche seinen Kanal nicht mehr.',
  },
  signUp,
  standings,
  rules,
  own,
  organiser,
  settings,
  news,
  voiding,
  refusals,
};
