import type { Words } from '../en/index.ts';

export const watching: Words['watching'] = {
  command: 'Offene Tische: zuschauen oder mitspielen',
  title: 'Offene Tische',
  buttons: {
    play: 'Abspielen',
    stop: 'Stopp',
    shareRound: 'Runde teilen',
    shareMatch: 'Partie teilen',
  },
  noTables: 'In den Kanälen, die du siehst, ist kein Tisch offen.',
  howToWatch: 'Tippe auf einen Kanal, um dort zuzuschauen.',
  partial: 'Discord hat nicht gesagt, welche Kanäle du siehst, darum steht hier nur dieser.',
  tooManyPlaying:
    'Hier laufen zu viele Verläufe. Nutze **Weiter** oder versuch es in ein paar Minuten noch einmal.',
  sharedBy: (name) => `Verlauf geteilt von ${name}`,
  onlyTheEnd: 'nur das Ende passt hinein',
  painting: 'Die Animation wird gezeichnet…',
  animationAlt: 'Eine Animation der Züge, einer nach dem anderen, mit allen Steinen offen.',
  tooLarge: 'Die Animation ist zu groß für Discord. **Verlauf** zeigt weiterhin jeden Zug.',
  notSent: 'Die Animation ließ sich nicht senden. Versuch es in einer Minute noch einmal.',
  shareLater: (when) =>
    `Du hast gerade einen Verlauf geteilt. Den nächsten kannst du ${when} teilen.`,
  mayNotSend: 'Du darfst in diesem Kanal nicht schreiben, darum kann ich es hier nicht teilen.',
  shareBusy: 'Gerade werden andere Animationen gezeichnet. Versuch es in einer Minute noch einmal.',
};
