import type { Words } from '../en/index.ts';
import { and } from './grammar.ts';

export const check: Words['check'] = {
  command: 'Testen, wie gut Bot und Discord hier zusammenspielen',
  title: 'Discord-Test',
  intro:
    'Das dauert etwa eine Minute. Der Test probiert aus, worauf sich der Bot verlässt, und löscht, was er postet.',
  buttons: {
    go: 'Los',
    skip: 'Überspringen',
    stop: 'Beenden',
    yes: 'Ja',
    no: 'Nein',
    missed: 'Weiß nicht',
    remove: 'Entfernen',
  },
  steps: {
    picture: 'Zuerst hänge ich ein Bild an diese Nachricht und ersetze es dann.',
    dismissed:
      'Jetzt schicke ich dir eine zweite private Nachricht. Verwirf sie innerhalb von 6 Sekunden über den Link darunter; danach bearbeite ich sie.',
    deleted: 'Jetzt lösche ich diese Nachricht und mache in einer neuen weiter.',
    channel:
      'Jetzt poste ich ein paar Testnachrichten in diesem Kanal und öffne einen Thread. Andere sehen sie ein paar Sekunden lang.',
    mention:
      'Zum Schluss erwähne ich dich 6 Sekunden lang in diesem Kanal. Wechsle gleich nach dem Drücken den Kanal und achte auf Markierung, Ton oder Banner.',
    followUps: 'Jetzt schicke ich dir fünf private Nachrichten und lösche sie wieder.',
    guest:
      'Jetzt poste ich eine Nachricht für jemanden hier, der die App nicht hinzugefügt hat. Bitte die Person, den Knopf zu drücken.',
  },
  pressRemove:
    'Das ist ein Test. Wenn du diese App nicht hinzugefügt hast, drücke bitte den Knopf.',
  running: 'Test läuft …',
  ifStuck: 'Tut sich nach 20 Sekunden nichts, drücke noch einmal oder überspringe den Schritt.',
  dismissMe: 'Verwirf diese Nachricht jetzt.',
  stillHere:
    'Das ist die bearbeitete Nachricht. Wenn du sie verworfen hast, solltest du sie nicht sehen.',
  temporary: 'Das ist eine Testnachricht der Moderation. Sie wird in ein paar Sekunden gelöscht.',
  questions: {
    'guest-press': 'Ist die Nachricht verschwunden, als die Person den Knopf gedrückt hat?',
    'replace-picture': 'Siehst du hier genau ein Bild, mit einer großen 6|6?',
    'edit-dismissed': 'Ist die verworfene Nachricht weggeblieben?',
    'deleted-header': 'Steht über dieser Nachricht, dass das Original gelöscht wurde?',
    mention: 'Hat dich die Erwähnung benachrichtigt?',
  },
  otherwise: {
    'first-response': 'Nach 3 s scheitert ein Klick. Prüfe die Verbindung des Hosts.',
    upload: 'Bilder kommen spät oder gar nicht. Die Knöpfe gehen trotzdem.',
    'replace-picture': 'Die Hand beschreibt ihr Bild in Worten oder zeigt ein altes.',
    'edit-dismissed': '`/domino hand` holt eine verlorene Hand zurück.',
    'follow-up-deleted': 'Kommt die Hand nicht von selbst, hilft `/domino hand`.',
    'deleted-header': 'Das betrifft nur das Aussehen.',
    'public-follow-up': 'Tische brauchen das Recht, Nachrichten zu senden.',
    'nonce-upload': 'Nach einem Timeout kann ein Tisch kurz doppelt erscheinen.',
    thread: 'Starte Spiele mit `thread:False`.',
    mention: 'Erinnerungen bleiben stumm. Prüfe deine Einstellungen.',
    'user-command': 'Starte den Bot neu.',
    'user-select': 'Private Tische bleiben leer.',
    'five-follow-ups': 'Steine und Erinnerungen kommen vielleicht nicht von selbst.',
    'guest-press': 'Alle müssen die App hinzufügen.',
    'keep-picture': 'Das Bild flackert bei jedem Zug.',
  },
  verdicts: {
    passed: 'Hier funktioniert alles.',
    partly: (tried, all) => `Kein Fehler: ${tried} von ${all} Tests liefen.`,
    failed: (failed, tried) => `Fehler bei ${failed} von ${tried} Tests.`,
  },
  lacks: (permissions) => `Gib mir hier ${and(permissions)} und teste erneut.`,
  forBugReport: 'Für einen Fehlerbericht kopieren:',
};
