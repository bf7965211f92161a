import type { Words } from '../en/index.ts';
import { or } from './grammar.ts';

export const admin: Words['admin'] = {
  title: 'Domino auf diesem Server',
  open: 'Einstellungen',
  choose: 'Eine Einstellung ändern…',
  anyChannel: 'Jeder Kanal',
  addChannel: 'Kanal auf die Liste setzen…',
  removeChannel: 'Kanal von der Liste nehmen…',
  automatic: 'Automatisch',
  zone: {
    command: 'Die Zeitzone festlegen, in der Tage und Monate dieses Servers wechseln',
    option: 'Eine Stadt, etwa Berlin oder Wien',
    present: (zone, time) => `${zone}, dort ist es jetzt ${time}.`,
    sets: 'Tagesrätsel, Monate, Saisons und Turnierzeiten richten sich danach. Ein Wechsel beendet keine Serie.',
    region: 'Region wählen…',
    city: 'Stadt mit deiner Uhrzeit wählen…',
    unknown: (text) =>
      `„${text}“ bezeichnet nicht genau eine Zeitzone. Tippe eine große Stadt in deiner Nähe und wähle sie aus der Liste.`,
  },
  labels: {
    zone: 'Zeitzone',
    game: 'Spiel',
    clock: 'Tempo',
    thread: 'Threads',
    language: 'Sprache',
    channels: 'Kanäle',
  },
  threads: { yes: 'Immer', no: 'Nie', auto: 'Langsame Spiele' },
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
  tooManyChannels: (most) => `Auf die Liste passen höchstens ${most} Kanäle. Entferne erst einen.`,
  openersLanguage: 'die der Person, die den Tisch eröffnet',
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
    'Eine neue Saison beginnen? Die Ranglisten dieses Servers und ihre Wertungen fangen von vorn an; Karrieren laufen weiter. Das lässt sich nicht rückgängig machen.',
  seasonStarted: (n) => `Saison ${n} hat begonnen.`,
  options: {
    match: 'Nach Name, Spiel, Punktestand oder Datum suchen',
    matchesOf: 'Nur in den Partien dieser Person suchen',
    player: 'Nach Namen suchen; findet auch Ex-Mitglieder',
  },
  unlist: {
    description: 'Jemanden von den Ranglisten nehmen',
    done: (name) =>
      `${name} steht auf keiner Rangliste mehr, auch in späteren Saisons nicht. Mitspielen geht weiter, und die Ergebnisse bleiben: \`/domino-admin void\` annulliert eine Partie, \`/domino-admin relist\` macht dies rückgängig.`,
    unchanged: 'Diese Person ist schon von den Ranglisten genommen.',
  },
  relist: {
    description: 'Jemanden wieder in die Ranglisten aufnehmen',
    done: (name) => `${name} steht wieder auf den Ranglisten.`,
    unchanged: 'Diese Person wurde nicht von den Ranglisten genommen.',
  },
  noSuchPlayer: 'Dazu passt nicht genau eine gespeicherte Person. Wähl eine aus der Liste.',
  tooManyUnlisted: (most) =>
    `Höchstens ${most} Personen können ausgeblendet sein. Nimm erst eine mit \`/domino-admin relist\` wieder auf.`,
};
