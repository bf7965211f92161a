import type { Words } from '../en/index.ts';
import { count, points } from './grammar.ts';

export const guide: Words['guide'] = {
  title: (game) => `So geht ${game}`,
  basics: 'Ein Stein hat zwei Hälften, jede mit einer Zahl von Augen. Nur du siehst deine Steine.',
  boneyard: 'Der Rest liegt verdeckt im Talon.',
  turn: 'Wenn du dran bist',
  win: 'So gewinnst du',
  race: (target) => `Wer zuerst ${points(target)} hat, gewinnt.`,
  aim: {
    round: 'Lege zuerst alle deine Steine ab.',
    points: 'Lege zuerst alle Steine ab: So gewinnst du die Runde und punktest.',
    penalty: 'Werde deine Steine los: Was du behältst, zählt gegen dich.',
    ends: 'Punkte beim Anlegen mit den Enden, und indem du zuerst alle Steine loswirst.',
  },
  steps: {
    ends: 'An goldenen Kreisen darfst du anlegen',
    sum: (working) => `Die Enden werden addiert: ${working}`,
    tiles: 'Deine hellen Steine passen. Tippe einen an',
    out: 'Werde zuerst alle deine Steine los',
  },
  you: 'Du',
  rival: 'Gegner',
};

export const moves: Words['moves'] = {
  title: (round) => `${round} bisher`,
  laid: (each) => `Jede Zahl steht auf ${each} Steinen`,
  number: 'Zahl',
  down: 'Gelegt',
  passes: 'Gepasst',
  noPasses: 'Niemand hat gepasst.',
  drewSince: 'hat seither gezogen',
  over: 'Diese Partie ist vorbei. **Verlauf** unter dem Ergebnis zeigt jeden Spielzug.',
  earlier: (n) => `${count(n, 'früherer Spielzug', 'frühere Spielzüge')}: siehe **Spielzüge**.`,
};

export const fair: Words['fair'] = {
  sealed:
    'Wie in dieser Partie gemischt wird, folgt aus einem zufälligen Schlüssel, der beim Öffnen des Tisches gewählt wurde. Dies ist sein Fingerabdruck. Kein anderer Schlüssel hat ihn, also kann niemand unbemerkt anders mischen.',
  fingerprint: 'Fingerabdruck (SHA-256)',
  later:
    'Kopiere ihn jetzt, wenn du das Geben prüfen willst. Nach der Partie zeigt **Fair gemischt** auch den Schlüssel.',
  opened:
    'Gemischt wurde nach diesem Schlüssel. Hast du vorher denselben Fingerabdruck kopiert, wurde nichts geändert.',
  unproven:
    'Ohne Kopie beweist nichts, dass er vorher feststand. Wird sofort gegeben, gibt es keine.',
  key: 'Schlüssel',
  check: (command) => `Drücke **Herunterladen** und prüfe die Datei mit ${command}.`,
};

export const more: Words['more'] = {
  on: 'an',
  off: 'aus',
  does: {
    textOnly: 'Worte statt Bild, in all deinen Partien hier.',
    askFirst: 'jeden Stein bestätigen, in all deinen Partien hier.',
    autoPlay: 'erzwungene Züge laufen von selbst, an diesem Tisch.',
  },
  autoPlayDelay:
    'Verriete Eile deine Steine, wirst du erwähnt, und der Zug folgt nach zufälliger Pause.',
};
