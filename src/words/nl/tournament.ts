import { DAY_MS } from '../../base/clock.ts';
import type { Words } from '../en/index.ts';
import type { tournamentButtons as english } from '../en/tournament.ts';
import { agree, and, count, span } from './grammar.ts';

type Said = Words['tournament'];

export const tournamentButtons: typeof english = {
  enter: 'Inschrijven',
  withdraw: 'Afmelden',
  begin: 'Beginnen',
  checkIn: 'Inchecken',
  myTable: 'Mijn tafel',
  standings: 'Klassement',
  results: 'Uitslagen',
  tournament: 'Toernooi',
  howItWorks: 'Zo werkt het',
  findPartner: 'Maat zoeken',
  organise: 'Organisatie',
  pause: 'Pauzeren',
  resume: 'Hervatten',
  callOff: 'Toernooi afgelasten',
};

const signUp: Said['signUp'] = {
  starts: (time, when) => `Begint op ${time} (${when}).`,
  enter: 'Druk op **Inschrijven** om mee te doen.',
  full: 'Het zit vol. Er komt plek als iemand zich afmeldt.',
  pairs: 'Je maat kiest je daarna in het menu. Wie alleen blijft, wordt gekoppeld.',
  entered: (people, most) => `Ingeschreven (${people} van ${most})`,
  more: (others) => `en nog ${others}`,
  awaited: '⏳ moet nog inchecken.',
  organiser: (mention) => `${mention} kan eerder **Beginnen**.`,
  manager: 'Een serverbeheerder kan eerder **Beginnen**.',
  computers: (fewest) => `Bij minder dan ${fewest} deelnemers vallen computers in.`,
  weekly: 'Het is er elke week.',
  partnerMenu: 'Word de maat van…',
  checkIn: (mentions, when) =>
    `${mentions}\nHet toernooi begint ${when}. Druk op **Inchecken**, anders word je niet ingedeeld.`,
};

const standings: Said['standings'] = {
  title: 'Klassement',
  final: 'Eindstand',
  beforeKnockout: 'Voor de knock-out',
  columns: { wins: 'Zeges', margin: 'Saldo', points: 'Punten', opponents: 'Weerst.' },
  order: 'Bij gelijke stand telt de volgende kolom (goud), dan het lot.',
  byKnockout: 'De knock-out bepaalde de top. De cijfers zijn van daarvoor.',
  opponents: 'Saldo: voor min tegen. Weerst.: zeges van tegenstanders.',
  row: (rank, name, wins, margin) =>
    `${rank}. ${name}: ${count(wins, 'zege', 'zeges')}, ${margin}.`,
  ahead: (name, other, by) => `${name} en ${other} hebben evenveel zeges, dus ${by}.`,
  by: {
    margin: 'beslist het saldo',
    points: 'beslissen bij gelijk saldo de punten',
    opponents: 'beslissen bij gelijke punten de zeges van hun tegenstanders',
    lot: 'beslist het lot, nu alles gelijk is',
  },
  yours: (rank, entrants) => `Je staat op plaats ${rank} van ${entrants}.`,
  champion: (name) => `Kampioen: ${name}`,
};

const rules: Said['rules'] = {
  pairing: {
    singles:
      'Elke speelronde tref je iemand anders met ongeveer evenveel zeges. Na verlies valt niemand af.',
    pairs:
      'Elke speelronde treffen jullie een ander koppel met ongeveer evenveel zeges. Voor een afwezige maat speelt een computer.',
    rotating:
      'Elke speelronde heb je een nieuwe maat, en je telt alleen voor jezelf. Computers vullen lege plekken; zo’n tafel telt niet voor de rating.',
  },
  ready: (ms) =>
    `Ik noem je in de thread van je tafel. Druk binnen ${span(ms)} op **Klaar**, anders verlies je en sla je over tot je terug bent.`,
  time: 'Is de tijd om, dan wordt de ronde uitgespeeld en wint wie voorstaat. Bij gelijke stand volgt er nog één, daarna wordt er geloot.',
  ranking:
    'Eerst tellen zeges, dan saldo, punten, de zeges van je tegenstanders en het lot. Punten boven het doel tellen niet.',
  unplayed: (margin) => `Vrijloten of reglementair winnen is een zege met ${margin} verschil.`,
  late: 'Inschrijven kan tot de helft van de speelrondes is begonnen.',
  knockout:
    'Heeft een halve finale geen winnaar, dan gaat de hoogst geplaatste door. Zonder winnaar in de finale is er geen kampioen.',
};

const own: Said['own'] = {
  notEntered: 'Je doet niet mee aan dit toernooi. Dat kan met **Inschrijven**.',
  entered: (when) => `Je bent ingeschreven. Inchecken kan ${when}; ik noem je dan.`,
  checkedIn: (when) => `Je doet mee. Het begint uiterlijk ${when}; ik noem je aan je tafel.`,
  table: (thread) => `Je tafel staat in ${thread}.`,
  opening: 'Je tafel gaat zo open. Ik noem je daar.',
  bye: {
    swiss: 'Je bent deze speelronde vrijgeloot. Dat telt als zege.',
    knockout: 'Je staat bovenaan en gaat daarom rechtstreeks naar de finale.',
  },
  waiting: 'Je hebt nu geen partij. Ik noem je als je er nog een hebt.',
  from: (sitting) => `Je speelt vanaf ${sitting}. Ik noem je aan je tafel.`,
  done: 'Je hebt geen partijen meer. **Klassement** laat zien hoe je het deed.',
  away: 'Je slaat over. Druk op **Ik ben terug** om weer ingedeeld te worden.',
  withdrawn:
    'Je bent afgemeld. Je uitslagen blijven staan, en een partij die al open is, telt nog.',
  partner: (name) => `Je maat is ${name}.`,
  seeking: 'Een maat kan je in het menu kiezen. Anders zoek ik iemand voor je, of een computer.',
  alone: 'Je maat is gestopt, dus een computer neemt die plek over.',
  noPartner: 'Een computer speelt voor je maat. **Maat zoeken** biedt die plek aan iedereen aan.',
};

const organiser: Said['organiser'] = {
  intro: 'Het toernooi loopt vanzelf. Hier kun je ingrijpen.',
  help: 'Een pauze houdt de volgende speelronde hoogstens een uur op; open tafels spelen door.',
  removeMenu: 'Verwijder een deelnemer…',
  removed: (name) => `${name} is verwijderd en wordt niet meer ingedeeld.`,
  paused: 'Gepauzeerd. Druk op **Hervatten** om verder te gaan.',
  resumed: 'Het toernooi gaat verder.',
  callOff: 'Het toernooi afgelasten? Open tafels sluiten, en er is geen kampioen.',
  endsRepeat: 'Het wordt ook niet meer herhaald.',
};

const settings: Said['settings'] = {
  startMenu: 'Verzet de start…',
  wait: (ms) => (ms < DAY_MS ? span(ms) : count(ms / DAY_MS, 'dag', 'dagen')),
  later: (wait) => `${wait} later`,
  earlier: (wait) => `${wait} eerder`,
  settingMenu: 'Wijzig een instelling…',
  names: {
    rules: 'Spel',
    format: 'Vorm',
    target: 'Doel',
    sittings: 'Speelrondes',
    minutes: 'Tijd per partij',
    knockout: 'Knock-out',
    weekly: 'Herhaling',
  },
  pick: (setting) => `${setting}: kies…`,
  noKnockout: 'Geen knock-out',
  once: 'Het is eenmalig.',
  help: 'Typ voor een andere tijd of een ander getal hier `/domino tournament` met die optie.',
  confirm:
    '**Bevestigen** wijzigt het toernooi van dit kanaal. Deelnemers horen het en blijven ingeschreven.',
  splitsPairs: 'Koppels worden gesplitst.',
  needsCheckIn: 'Iedereen moet inchecken voor de nieuwe start.',
  everyWeek: 'Dit geldt ook voor latere weken.',
  saved: 'Het toernooi is gewijzigd.',
};

const news: Said['news'] = {
  moved: 'Het toernooi is verzet.',
  changed: 'De instellingen van het toernooi zijn gewijzigd.',
  stillIn: 'Je blijft ingeschreven.',
  partnerLeft: 'Je maat heeft het toernooi verlaten. **Mijn tafel** laat zien hoe je verdergaat.',
  title: 'Een moderator heeft een partij ongeldig verklaard. Dat verandert de titel.',
};

const voiding: Said['voiding'] = {
  recounts: 'Het klassement van het toernooi wordt opnieuw geteld.',
  keeps: (name) => `De titel blijft bij ${name}.`,
  takes: (name) => `De toernooititel van ${name} vervalt.`,
  gives: (name) => `De titel gaat naar ${name}.`,
  passes: (from, to) => `De titel gaat van ${from} naar ${to}.`,
  vacates: 'Er is dan geen kampioen.',
};

const refusals: Said['refusals'] = {
  gone: 'Dat toernooi is niet meer opgeslagen.',
  over: 'Dat toernooi is voorbij.',
  full: 'Dit toernooi zit vol. Meekijken mag altijd.',
  'entry-closed':
    'De inschrijving is dicht, want de helft van de speelrondes is begonnen. Meekijken mag altijd.',
  removed: 'De organisator heeft je uit dit toernooi gehaald.',
  elsewhere: 'Je speelt op deze server al een ander toernooi. Meld je daar eerst af.',
  'not-entered': 'Je doet niet mee aan dit toernooi.',
  'not-asked': 'Dat verzoek geldt niet meer.',
  'partner-taken': 'Die plek is niet meer vrij. Kies een andere, of druk op **Inschrijven**.',
  'has-partner': 'Je hebt al een maat of een uitslag, dus je kunt niet van koppel wisselen.',
  'nobody-entered':
    'Er doet nog niemand mee. Druk eerst op **Inschrijven**; computers vullen de rest aan.',
  'under-way': 'Die speelronde is al begonnen.',
  begun: 'Het toernooi is begonnen, dus de start en de instellingen liggen vast.',
  'start-passed': 'Die starttijd is voorbij. Kies een latere.',
  'moved-too-often':
    'Het is te vaak uitgesteld tijdens het inchecken. Laat het binnen een uur beginnen, of gelast het af.',
  'not-organiser': 'Dat kan alleen de organisator, of iemand met ‘Server beheren’.',
  'too-many': 'Op deze server past geen toernooi meer. Probeer het als er een is afgelopen.',
  'unsuitable-game':
    'Een toernooi vraagt twee partijen die zonder six-love naar een puntendoel spelen. Kies andere `rules`.',
  'unsuitable-format':
    'Dit spel kan niet in die vorm of met dat doel. Wijzig `format`, `target` of `rules`.',
  'rotating-knockout':
    'Een knock-out vraagt vaste teams. Kies `format:pairs` of `format:singles`, of laat `knockout` weg.',
};

export const tournament: Said = {
  command: 'Schrijf een toernooi uit',
  asks: {
    begin: (names) =>
      `Nu beginnen? ${and(names)} ${agree(names.length, 'heeft', 'hebben')} niet ingecheckt en ${agree(names.length, 'wordt', 'worden')} in de eerste speelronde niet ingedeeld.`,
    begun: 'Het toernooi is begonnen.',
    others: (n) => count(n, 'ander', 'anderen'),
    remove: (name) =>
      `${name} uit dit toernooi verwijderen? De plek vervalt, en opnieuw inschrijven kan niet.`,
  },
  options: {
    target: 'Punten om te winnen',
    format: 'Wie met wie speelt',
    sittings: 'Partijen per deelnemer',
    minutes: 'Tijd per partij (20)',
    startsIn: 'Zoals 45m, 3d, 20:00 of vrijdag 20:00 (10m)',
    knockout: 'Zoveel spelen de knock-out',
    weekly: 'Elke week herhalen',
  },
  badDelay: (text) =>
    `Ik kan ‘${text}’ niet lezen als een start over 1 minuut tot 28 dagen. Probeer \`45m\`, \`3d 4h\` of \`20:00\`.`,
  noThreads:
    'Een toernooi heeft per tafel een thread nodig, dus een tekstkanaal op een server die mij heeft toegevoegd.',
  lacks: (permissions) =>
    `Een toernooi heeft per tafel een thread nodig, en hier mis ik ${and(permissions)}. Een moderator kan dat toestaan, of je kiest een ander kanaal.`,
  channelTaken:
    'Dit kanaal heeft al een toernooi; ik heb het opnieuw geplaatst. Een tweede moet in een ander kanaal.',
  title: (game) => `Toernooi: ${game}`,
  formats: { singles: 'Individueel', pairs: 'Vaste koppels', rotating: 'Wisselende maten' },
  sittings: (sittings) => count(sittings, 'speelronde', 'speelrondes'),
  someSittings: '3 tot 5 speelrondes',
  knockoutOf: (size) => `Dan knock-out met de beste ${size}`,
  timeLimit: (ms) => `${span(ms)} per partij`,
  stages: {
    swiss: (sitting, sittings) => `Speelronde ${sitting} van ${sittings}`,
    knockout: 'Knock-out',
    'semi-final': 'Halve finales',
    final: 'Finale',
  },
  table: (table) => `Tafel ${table}`,
  computer: 'Computer',
  left: (name) => `${name} (weg)`,
  footer: (channel) => `Het klassement staat in ${channel}.`,
  held: (when) => `Iemand speelt nog aan een andere tafel. We beginnen uiterlijk ${when}.`,
  asksToPair: (mention, name) => `${mention}: ${name} vraagt je als maat in het toernooi.`,
  paused: (when) => `De organisator heeft gepauzeerd. Het gaat uiterlijk ${when} verder.`,
  live: {
    next: (when) => `begint ${when}`,
    opening: 'de tafels gaan open',
    playing: (tables) => `nog ${count(tables, 'tafel', 'tafels')} bezig`,
    pausing: 'Na deze speelronde houdt de organisator een pauze.',
    refused:
      'Ik kan geen tafel openen. Kijk of ik hier threads mag maken; ik probeer het 10 minuten.',
  },
  pairings: {
    versus: (first, second) => `${first} tegen ${second}`,
    bye: {
      swiss: (name) => `${name}: vrijgeloot, telt als zege`,
      knockout: (name) => `${name}: rechtstreeks naar de finale`,
    },
    forfeit: 'reglementair',
    bothLose: 'beide verliezen',
    lot: 'na loting',
    voided: 'ongeldig',
    go: 'Ga naar je tafel en druk op **Klaar**.',
    unrated: 'Tafels met een computer tellen niet voor de rating.',
    missed: (mentions) =>
      `${mentions}\nWie een partij mist, verlaat of nog elders speelt, slaat over. Druk op **Ik ben terug** om verder te spelen.`,
  },
  champion: {
    ribbon: { one: 'Kampioen', pair: 'Kampioenen' },
    none: 'Geen kampioen deze keer: de titel moet aan tafel worden gewonnen.',
    computer: 'Geen kampioen deze keer: een computer werd eerste.',
    record: (wins, matches) => `${wins} van ${matches} gewonnen`,
    people: (people) => count(people, 'speler', 'spelers'),
  },
  hall: { columns: ['Datum', 'Spelers'] },
  cancelled: {
    organiser: 'Het toernooi is afgelast door de organisator of een serverbeheerder.',
    'too-few': 'Het toernooi is afgelast: bij de start waren er geen twee mensen.',
    'nobody-came':
      'Het toernooi is afgelast: er is geen partij gespeeld en gewonnen, of er doet niemand meer mee.',
    'no-threads':
      'Het toernooi is afgelast: ik kon de tafels niet openen. Kijk of ik hier threads mag maken.',
    'channel-gone': 'Het toernooi is afgelast: ik kan het kanaal niet meer bereiken.',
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
