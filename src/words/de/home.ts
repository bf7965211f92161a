import type { Words } from '../en/index.ts';

export const home: Words['home'] = {
  title: 'Domino',
  intro: '**Spielen** eröffnet hier einen Tisch für alle, die mitspielen wollen.',
  tiles: 'Nur du siehst deine Steine. Tipp auf einen, um ihn anzulegen.',
  play: 'Spielen',
  myGames: 'Meine Tische',
  alone: 'Solopartie',
  post: 'Für alle posten',
  posted: 'Gepostet. Hefte die Nachricht an, dann können alle ohne Befehle spielen.',
  mayNotPost: 'Das kann nur die Moderation posten, wenn sie in diesem Kanal schreiben darf.',
  challenge: 'Herausfordern',
  stats: 'Meine Bilanz',
  history: 'Verlauf',
  tournament: 'Neues Turnier',
  rules: 'Regeln',
  commands: 'Befehle',
  more: '**Befehle** zeigt alles, was sich eintippen lässt, und **Datenschutz**, was ich über dich speichere.',
  policy: 'Datenschutzerklärung',
  report: 'Problem melden',
  privacyTitle: 'Datenschutz',
  privacy: (days) =>
    `Ich speichere deine Discord-ID und deinen Namen mit deinen Partien und Wertungen, getrennt für jeden Server und Chat, und lese nie deine Nachrichten. Partien bleiben ${days} Tage gespeichert. **Daten löschen** löscht deine Daten. Die Grenzen für Erwähnungen bleiben einen Tag. Bei allem anderen hilft dir, wer diesen Bot betreibt.`,
};
