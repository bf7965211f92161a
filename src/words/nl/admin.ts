import type { Words } from '../en/index.ts';
import { or } from './grammar.ts';

export const admin: Words['admin'] = {
  title: 'Domino op deze server',
  open: 'Instellingen',
  choose: 'Een instelling wijzigen…',
  anyChannel: 'Elk kanaal',
  addChannel: 'Kanaal op de lijst zetten…',
  removeChannel: 'Kanaal van de lijst halen…',
  automatic: 'Automatisch',
  zone: {
    command: 'Kies de tijdzone waarin de dagen en maanden van deze server wisselen',
    option: 'Een stad, zoals Amsterdam of Paramaribo',
    present: (zone, time) => `${zone}, waar het nu ${time} is.`,
    sets: 'De dagpuzzel, maanden, seizoenen en toernooitijden volgen deze zone. Wisselen beëindigt geen reeks.',
    region: 'Kies een regio…',
    city: 'Kies een stad met jouw tijd…',
    unknown: (text) =>
      `‘${text}’ noemt niet precies één tijdzone. Typ een grote stad in de buurt en kies die uit de lijst.`,
  },
  labels: {
    zone: 'Tijdzone',
    game: 'Spel',
    clock: 'Tempo',
    thread: 'Threads',
    language: 'Taal',
    channels: 'Kanalen',
  },
  threads: { yes: 'Altijd', no: 'Nooit', auto: 'Langzame spellen' },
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
  openersLanguage: 'die van wie de tafel opent',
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
    'Een nieuw seizoen beginnen? De ranglijsten van deze server en hun ratings beginnen opnieuw; carrières lopen door. Dit is niet terug te draaien.',
  seasonStarted: (n) => `Seizoen ${n} is begonnen.`,
  options: {
    match: 'Zoek op speler, spel, stand of datum',
    matchesOf: 'Zoek alleen in de partijen van deze speler',
    player: 'Zoek op naam; vindt ook wie vertrokken is',
  },
  unlist: {
    description: 'Haal een speler van de ranglijsten',
    done: (name) =>
      `${name} staat op geen ranglijst meer, ook niet in latere seizoenen. Meespelen kan nog en de uitslagen blijven staan: \`/domino-admin void\` draait een partij terug, \`/domino-admin relist\` maakt dit ongedaan.`,
    unchanged: 'Die speler is al van de ranglijsten gehaald.',
  },
  relist: {
    description: 'Zet een speler terug op de ranglijsten',
    done: (name) => `${name} staat weer op de ranglijsten.`,
    unchanged: 'Die speler is niet van de ranglijsten gehaald.',
  },
  noSuchPlayer: 'Daar past niet precies één bekende speler bij. Kies er een uit de lijst.',
  tooManyUnlisted: (most) =>
    `Hooguit ${most} spelers kunnen van de ranglijsten af. Zet er eerst een terug met \`/domino-admin relist\`.`,
};
