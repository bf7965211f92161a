import type { Words } from '../en/index.ts';
import { bookingRefusals } from './booking.ts';
import { or } from './grammar.ts';

export const refusals: Words['refusals'] = {
  plain: {
    ...bookingRefusals,
    'no-table': 'In diesem Kanal gibt es keinen Tisch.',
    'match-over': 'Dieses Spiel ist vorbei.',
    'not-dealt': 'Die Steine sind noch nicht verteilt. Dafür drückt der Host **Geben**.',
    'already-dealt':
      'Die Steine sind schon verteilt. Du kannst zuschauen und bei der nächsten Partie mitspielen.',
    'not-seated': 'Du spielst an diesem Tisch nicht mit.',
    resigned: 'Du hast diese Partie aufgegeben und kannst nur noch zuschauen.',
    'has-left': 'Du hast diese Partie verlassen.',
    removed: 'Der Host hat dich von diesem Tisch entfernt, und nur er kann dich wieder zulassen.',
    'own-invitation':
      'Das ist deine eigene Einladung, deine Gäste beantworten sie. Mit **Aufstehen** gibst du deinen Platz auf.',
    'not-invited': 'Diese Einladung gilt nicht dir.',
    private: 'Dieser Tisch ist privat. Bitte den Host um eine Einladung.',
    'partner-not-invited':
      'Dieser Tisch ist privat, darum muss der Host deinen Partner erst einladen.',
    'has-partner':
      'Das würde zwei trennen, die zusammen spielen wollen. Erst muss jemand von ihnen **Teamwechsel** drücken.',
    'not-accepted':
      'Noch haben nicht alle angenommen. Warte auf sie oder entferne sie unter **Einstellungen**.',
    'not-shown-up':
      'Du hast an diesem Tisch noch nicht Platz genommen. **Meine Steine** holt das nach und zeigt sie dir.',
    'vote-changed':
      'Inzwischen ist jemand gegangen oder zurückgekommen, also wurde nichts beendet. Sieh auf den Tisch und entscheide neu.',
    'seat-gone': 'Dieser Platz ist schon frei.',
    'uneven-teams':
      'Jedes Team braucht zwei Personen: Drück unter **Einstellungen** auf **Teamwechsel**.',
    'no-teams': 'Dieses Spiel hat keine Teams. Mit der Option `teams:true` gibt es welche.',
    stale: 'Das Spiel war schon weiter, dein Klick hat nichts bewirkt. So steht es jetzt.',
    'late-command':
      'Der Befehl kam zu spät an und das Spiel war schon weiter. Er hat nichts bewirkt.',
    'round-over': 'Diese Runde ist vorbei. Drück **Nächste Runde**, wenn du so weit bist.',
    'must-play': 'Du hast einen passenden Stein, also musst du anlegen.',
    'nothing-to-draw': 'Es gibt nichts zu ziehen. Leg einen passenden Stein an.',
    'too-few-players':
      'Zum Spielen braucht es zwei. Warte, bis jemand **Mitspielen** drückt, oder drück **Computer dazu**.',
    'too-many-players': 'An einen Tisch passen höchstens acht.',
    'needs-target':
      'Dieses Spiel braucht ein Ende: Setz ein `target` über 0, `rounds` oder `minutes`.',
    'six-love-needs-one': 'Sechs zu null zählt Runden, keine Augen.',
    'capicua-needs-line': 'Eine Capicúa braucht eine Reihe mit zwei Enden.',
    'minutes-on-slow-clock':
      'Ein Zeitlimit passt nicht zur langsamen Uhr. Wähl eine schnellere Uhr oder setz `minutes:0`.',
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
    `Bei dieser Handgröße reicht der Satz nicht für ${seats} Personen: Ihr braucht ${or(ways)}.`,
  fixedRule: (game, option, takes) =>
    `Bei „${game}“ gibt es die Option ${option} nicht. Lass sie weg oder nimm ${or(takes)}.`,
  tooManyRounds: (most) =>
    `Jede Runde braucht ihren eigenen Pasch, daher reicht dieser Satz für höchstens ${most} Runden. Wähl weniger oder ein größeres \`set\`.`,
  needsTeams: (option) => `${option} ist eine Regel für Paare.`,
  unknownValue: (option, text, values) =>
    `${option} kann nicht „${text}“ sein. Möglich ist ${or(values)}.`,
  wrongChannel: (channels) => `Auf diesem Server starten Spiele in ${or(channels)}.`,
  notAPlayer: 'Revanche fordern kann nur, wer mitgespielt hat.',
  readOnly: 'Du darfst in diesem Kanal nicht schreiben, also geht hier kein Tisch auf.',
  needsManager: 'Dafür brauchst du die Berechtigung „Server verwalten“.',
  busy: 'Ich bin gerade sehr ausgelastet, und Partien gehen vor. Versuch es in ein paar Sekunden noch einmal.',
  tooFast: 'So schnell komme ich nicht mit. Warte bitte ein paar Sekunden.',
  unknown: 'Diesen Knopf oder Befehl kenne ich nicht.',
  storeDown:
    'Mein Speicher hat nicht geantwortet, daher weiß ich nicht, ob das geklappt hat. Schau auf den Tisch und versuch es gleich noch einmal; ein Knopf zählt nie doppelt.',
  damaged:
    'Die Daten dieses Tisches sind beschädigt, es kann nicht weitergehen. Die Moderation kann ihn mit `/domino end` abräumen.',
  fault: 'Bei mir ist etwas schiefgelaufen. Versuch es bitte noch einmal.',
  misfit: (tile) => `${tile} passt nicht.`,
  gameSeats: (seats) =>
    `Dieses Spiel ist für ${seats} Personen. Ändere die Plätze oder wähl ein anderes Spiel.`,
  locked: (tile, numbers) => `${tile} passt erst an ${or(numbers)}, wenn dieser Pasch liegt.`,
};
