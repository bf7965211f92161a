import type { Words } from '../en/index.ts';

export const notes: Words['notes'] = {
  leftLobby: 'Du hast den Tisch verlassen.',
  leftMatch:
    'Du bist aufgestanden, ein Computer spielt deine Steine. Mit `/domino join` übernimmst du wieder.',
  ended: 'Der Tisch ist geschlossen.',
  soloEnded: 'Deine Solopartie ist beendet. `/domino solo` startet eine neue.',
  below: 'Weiter unten geht es weiter.',
  pictureComing: '⏳ Das Bild wird aktualisiert…',
  cancelled: 'Es wurde nichts geändert.',
  games: 'Deine Tische',
  noGames: 'Du sitzt auf diesem Server an keinem Tisch. `/domino start` eröffnet einen.',
  inLobby: 'noch nicht gegeben',
  more: (n) => `… und ${n} mehr`,
  forgetAsk: [
    'Alle deine Daten auf diesem Server löschen? Das lässt sich nicht rückgängig machen. Du verlierst:',
    '- deine Wertungen, Bilanz, Paare und Partienliste',
    '- deine Solopartie, besiegte Gegner und deine Rätselserie',
    '- deine Herausforderungen und persönlichen Einstellungen',
    '- deinen Platz in Schlangen und Turnieren und eine Meisterrolle',
    '- deinen Platz an jedem Tisch: In einer Partie gilt das als Aufstehen',
    'Frühere Partien und Titel bleiben, ohne deinen Namen.',
  ].join('\n'),
  forgotten: 'Deine Daten auf diesem Server wurden gelöscht.',
  help: (days, alone, club) =>
    [
      '## Domino',
      '1. `/domino start` eröffnet einen Tisch. Die anderen drücken **Mitspielen**; bist du allein, drück **Computer dazu**.',
      '2. Der Host drückt **Geben**. Deine Steine kommen in einer Nachricht, die nur du siehst.',
      '3. Tipp auf einen Stein, um ihn anzulegen. Gepasst wird automatisch. Findest du deine Steine nicht mehr, drück **Meine Steine**.',
      '',
      `- Allein: \`/domino learn\` erklärt es in zwei Minuten, \`solo\` gibt dir eine Partie gegen einen Computer${alone}.`,
      '- Zu zweit: `/domino challenge`.',
      `- Im Verein: \`/domino next\` stellt dich an, \`tournament\` leitet ein Turnier${club}, \`fame\` frühere Sieger.`,
      '',
      '`/domino play`, `draw`, `hand` und `board` tun dasselbe per Tastatur. `/domino auto` spielt erzwungene Züge für dich.',
      '`/domino rules` erklärt die Spiele, und mit den Optionen von `/domino start` legst du Hausregeln fest.',
      '`/domino leave` übergibt deinen Platz einem Computer, und `/domino end` beendet eine Partie, wenn alle zustimmen.',
      '`/domino games`, `leaderboard`, `stats` und `history` zeigen, wie es bei dir läuft.',
      '### Datenschutz',
      `Ich speichere deine Discord-ID und deinen Namen mit deinen Partien und Wertungen, getrennt für jeden Server und Chat, und lese nie deine Nachrichten. Partien bleiben ${days} Tage gespeichert. \`/domino forget-me\` löscht deine Daten. Bei allem anderen hilft dir, wer diesen Bot betreibt.`,
    ].join('\n'),
};

export const permissions: Words['permissions'] = {
  ViewChannel: '„Kanal ansehen“',
  SendMessages: '„Nachrichten senden“',
  SendMessagesInThreads: '„Nachrichten in Threads senden“',
  AttachFiles: '„Dateien anhängen“',
  CreatePublicThreads: '„Öffentliche Threads erstellen“',
};
