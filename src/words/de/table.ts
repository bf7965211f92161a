import type { Words } from '../en/index.ts';
import { agree, and, count } from './grammar.ts';

export const table: Words['table'] = {
  absence: {
    reminder: (mention, when) => `${mention}, du bist dran. Deine Zeit endet ${when}.`,
    lastChance: 'Läuft deine Zeit noch einmal ab, übernimmt ein Computer deinen Platz.',
    missed: (turns) =>
      `Während du weg warst, ${agree(turns, 'wurde', 'wurden')} ${count(turns, 'Zug', 'Züge')} für dich gespielt.`,
    own: {
      idle: 'Ein Computer spielt deine Steine. Mit **Bin wieder da** übernimmst du wieder.',
      resigned: 'Du hast aufgegeben. Ein Computer spielt deine Steine, du kannst weiter zuschauen.',
      left: 'Du bist aufgestanden, ein Computer spielt deine Steine. Mit **Mitspielen** übernimmst du wieder.',
    },
    idleNotice: (mention) =>
      `${mention}, deine Zeit ist zweimal abgelaufen, ein Computer spielt deine Steine. Mit **Meine Steine** übernimmst du wieder.`,
    stakes: {
      loss: 'Bleibst du weg, verlierst du.',
      ifPlayedOn: 'Bleibst du weg und jemand spielt weiter, verlierst du.',
      ifPlayedOut: 'Bleibst du weg und die anderen spielen zu Ende, verlierst du.',
      ifTheyReturn:
        'Deine Gegner waren zuerst weg: Du verlierst nur, wenn jemand von ihnen zurückkommt und du nicht.',
      nothing: 'Bleibst du weg, zählt diese Partie für dich nicht.',
    },
    forfeits: (names) =>
      `Ohne Rückkehr ${agree(names.length, 'verliert', 'verlieren')} ${and(names)}.`,
    late: (names) => `Beim letzten Zug von ${and(names)} ist die Zeit abgelaufen.`,
    away: (names) => `Ein Computer spielt für ${and(names)}.`,
    paused: (when) =>
      `Pause: Alle sind weg. Mit **Meine Steine** geht es weiter, sonst schließt der Tisch ${when}.`,
    inList: 'Ein Computer spielt für dich',
    roundOver: (mentions, round) =>
      `${and(mentions)}: Runde ${round} ist vorbei. Ergebnis ansehen, dann **Nächste Runde** drücken.`,
    removed: (mention) =>
      `${mention}, der Host hat dich von diesem Tisch entfernt. Du kannst weiter zuschauen.`,
    readmit: (name) => `${name} wieder zulassen`,
  },
  told: {
    turn: (mention, opponents) => `${mention}, du bist gegen ${and(opponents)} dran.`,
    deadline: (when) => `Deine Zeit endet ${when}.`,
    runningOut: (mention, opponents) =>
      `${mention}, deine Zeit gegen ${and(opponents)} läuft bald ab.`,
    playedForYou: (when) => `Zieh jetzt, sonst wird ${when} für dich gezogen.`,
    to: (mentions) => `${and(mentions)}:`,
    agree: 'Einverstanden?',
    refused: (name) => `${name} möchte die Partie nicht beenden, also geht es weiter.`,
    over: (mentions) => `${and(mentions)}: Die Partie ist vorbei.`,
    waiting: (opponents, channel) =>
      `Deine Partie gegen ${and(opponents)} wartet in ${channel} auf dich.`,
    moreWaiting: (n) => `Danach ${agree(n, 'wartet', 'warten')} noch ${n}.`,
  },
  ending: {
    claim: 'Die anderen können weiterspielen oder die Partie mit **Beenden** werten lassen.',
    asked: {
      agreed: (names) =>
        `${and(names)} ${agree(names.length, 'möchte', 'möchten')} die Partie ohne Wertung beenden.`,
      forfeit: (names) =>
        `${and(names)} ${agree(names.length, 'möchte', 'möchten')} die Partie jetzt werten lassen.`,
    },
    awaited: (names) => `Es fehlt die Zustimmung von ${and(names)}.`,
    voted: (names) =>
      `Du möchtest die Partie beenden. Sie endet, wenn ${and(names)} ${agree(names.length, 'zustimmt', 'zustimmen')}, bevor einmal reihum gespielt wurde. **Weiterspielen** zieht deine Stimme zurück.`,
    idleVoter:
      'Wem die Zeit abgelaufen ist, der behält seine Stimme. Du kannst zu Ende spielen: Wer dann noch weg ist, verliert.',
  },
  rematch: {
    invitation: (mentions, name) =>
      `${and(mentions)}: ${name} möchte eine Revanche. Mit **Annehmen** nimmst du Platz.`,
    invited: 'eingeladen',
    awaiting: (names) =>
      `${and(names)} ${agree(names.length, 'muss', 'müssen')} noch **Annehmen** drücken.`,
    declined: (name) => `${name} hat die Revanche abgelehnt.`,
  },
  autoPlay: {
    command: 'Erzwungene Züge automatisch spielen lassen',
    option: 'False schaltet es aus',
  },
  threads: {
    plainName: 'Domino',
    yourTable: (channel) => `Dein Tisch steht in ${channel}.`,
    lacks: (permissions) => `Ohne ${and(permissions)} kann ich hier keinen Thread öffnen.`,
    refused: 'Discord lässt mich hier keinen Thread öffnen.',
    tryAgain:
      'Discord hat den Thread diesmal nicht geöffnet. Versuch es in einer Minute noch einmal.',
    inPlace: 'Dein Tisch steht stattdessen hier unten.',
    useChannel: 'Ergänze `thread:false`, um im Kanal zu spielen.',
    elsewhere: 'Ein zweiter Tisch braucht einen anderen Kanal oder einen neuen Forenbeitrag.',
    byResignation: 'durch Aufgabe',
    byForfeit: 'durch Aufgabe',
  },
};
