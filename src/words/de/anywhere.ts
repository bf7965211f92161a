import type { Words } from '../en/index.ts';

export const anywhere: Words['anywhere'] = {
  forgetMe: 'Daten löschen',
  addBot: 'Bot zu einem Server hinzufügen',
  playAlone: 'Allein spielen',
  needsBot: 'Das geht nur auf einem Server, der den Bot hat.',
  noSlowClock:
    'Die langsame Uhr braucht den Bot auf einem Server: Ohne ihn kann ich niemanden an den Zug rufen. Hier läuft die Uhr normal oder schnell.',
  noThreads: 'Threads brauchen den Bot auf einem Server. Hier gibt es immer nur einen Tisch.',
  madePrivate:
    'Discord zeigt meine Nachrichten hier nur dir, also könnte niemand mitspielen. Du kannst allein spielen oder mit Freunden per Direktnachricht. Ein Admin kann den Bot hinzufügen oder „Externe Apps verwenden“ erlauben.',
  busy: 'Dieser Chat hat schon einen Tisch, hier ist er. Ein neuer kann öffnen, sobald er beendet ist.',
  wins: (list) => `Siege hier: ${list}`,
  help: (days) =>
    `Der Bot ist hier kein Mitglied. Freunde müssen nichts installieren, alles geht über Knöpfe. Dieser Chat führt seine eigene Bilanz, bis ${days} Tage ohne Nutzung vergehen. Langsame Uhr, Threads, Turniere und Einstellungen brauchen den Bot auf einem Server.`,
  playground: { invitation: 'Domino, allein oder mit Freunden.', openTable: 'Tisch eröffnen' },
  instead: {
    notes: {
      forgetAsk: [
        'Alle deine Daten in diesem Chat löschen? Das lässt sich nicht rückgängig machen. Du verlierst:',
        '- deine Wertungen, Bilanz, Paare und Partienliste',
        '- deine Solopartie, besiegte Gegner und deine Rätselserie',
        '- deine Herausforderungen und die Einstellung, die sie abschaltet',
        '- deinen Platz in jeder Schlange',
        '- deinen Platz an jedem Tisch: In einer Partie gilt das als Aufstehen',
        'Frühere Partien und Titel bleiben, ohne deinen Namen.',
      ].join('\n'),
      forgotten: 'Deine Daten in diesem Chat wurden gelöscht.',
      noGames: 'Du sitzt in diesem Chat an keinem Tisch.',
      soloEnded: 'Deine Solopartie ist beendet. Mit der App startet `/domino solo` eine neue.',
    },
    lobbyClosed:
      'Dieser Tisch wurde vor dem Geben geschlossen. Wer die App hat, kann einen neuen eröffnen.',
    unreachable:
      'Über eine Stunde hat niemand einen Knopf gedrückt, darum wurde diese Partie geschlossen.',
  },
};
