import type { Words } from '../en/index.ts';

export const notes: Words['notes'] = {
  leftLobby: 'Du hast den Tisch verlassen.',
  ended: 'Der Tisch ist geschlossen.',
  soloEnded: 'Deine Solopartie ist beendet. `/domino solo` startet eine neue.',
  below: 'Weiter unten geht es weiter.',
  pictureComing: '⏳ Das Bild wird aktualisiert…',
  cancelled: 'Es wurde nichts geändert.',
  games: 'Deine Tische',
  noGames: 'Du sitzt auf diesem Server an keinem Tisch.',
  inLobby: 'noch nicht gegeben',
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
};

export const permissions: Words['permissions'] = {
  ViewChannel: '„Kanal ansehen“',
  SendMessages: '„Nachrichten senden“',
  SendMessagesInThreads: '„Nachrichten in Threads senden“',
  AttachFiles: '„Dateien anhängen“',
  CreatePublicThreads: '„Öffentliche Threads erstellen“',
};
