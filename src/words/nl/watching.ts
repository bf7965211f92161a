import type { Words } from '../en/index.ts';

export const watching: Words['watching'] = {
  command: 'Open tafels: kijk mee of doe mee',
  title: 'Open tafels',
  buttons: {
    play: 'Afspelen',
    stop: 'Stop',
    shareRound: 'Deel ronde',
    shareMatch: 'Deel partij',
  },
  noTables: 'In de kanalen die jij ziet, is geen tafel open.',
  howToWatch: 'Tik op een kanaal om daar mee te kijken.',
  partial: 'Discord zei niet welke kanalen jij ziet, dus alleen dit kanaal staat erbij.',
  tooManyPlaying:
    'Er lopen hier te veel herhalingen. Gebruik **Volgende** of probeer het over een paar minuten.',
  sharedBy: (name) => `Herhaling gedeeld door ${name}`,
  onlyTheEnd: 'alleen het slot past erin',
  painting: 'De animatie wordt getekend…',
  animationAlt: 'Een animatie van de zetten, een voor een, met alle stenen open.',
  tooLarge: 'De animatie is te groot voor Discord. **Herhaling** toont nog steeds elke zet.',
  notSent: 'De animatie kon niet worden verstuurd. Probeer het over een minuut opnieuw.',
  shareLater: (when) => `Je hebt net een herhaling gedeeld. De volgende kan ${when}.`,
  mayNotSend: 'Je mag in dit kanaal geen berichten sturen, dus ik kan het hier niet delen.',
  shareBusy: 'Er worden al andere animaties getekend. Probeer het over een minuut opnieuw.',
};
