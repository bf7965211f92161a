import type { Words } from '../en/index.ts';

export const solo: Words['solo'] = {
  command: 'Speel privé tegen een computer',
  option: 'Welke rivaal; 1 is de makkelijkste',
  styles: {
    bit: 'Houdt van lage stenen en heeft geen plan.',
    duo: 'Legt een dubbele zodra het kan.',
    echo: 'Speelt steeds weer zijn beste getal.',
    servo: 'Onthoudt waarop je hebt gepast.',
    radar: 'Rekent om de andere zet uit wat je hebt.',
    zenith: 'Denkt elke zet tot het einde door.',
  },
  against: (game, name) => `${game} tegen ${name}`,
  rung: (n, rivals) => `Rivaal ${n} van ${rivals}.`,
  partner: (name) => `${name} is je maat.`,
  hintWarning: 'Winst met hints wordt vermeld.',
  waits:
    'Alleen jij ziet deze partij. Ze wacht een dag op elke zet, en `/domino solo` haalt haar terug.',
  underWay: (game, name) =>
    `Je bent bezig met ${game} tegen ${name}. Met **Mijn stenen** ga je door; met **Nieuwe partij** geef je die op.`,
  won: (name, n, rivals) => `Je hebt ${name} verslagen, rivaal ${n} van ${rivals}.`,
  wonHinted: (name, n, rivals) => `Je hebt ${name} met hints verslagen, rivaal ${n} van ${rivals}.`,
  next: (name, style) => `Nu komt ${name}. ${style}`,
  top: 'Geen rivaal is sterker. `/domino start` opent een tafel voor je vrienden.',
  lost: (name) => `Deze keer geen zege op ${name}. **Analyse** zoekt betere zetten.`,
  unfinished: 'Deze partij is niet uitgespeeld en telt niet mee.',
  play: (name) => `Tegen ${name}`,
  label: 'Solo',
  home: '**Solo** is een privépartij tegen een computer.',
  start: 'Tegen de computer',
  choose: 'Kies een rivaal',
  otherGames: 'Een ander spel spelen…',
  beaten: (n, rivals) => `Rivalen verslagen: ${n} van ${rivals}`,
  score: (wins, games) => `${wins} van ${games} gewonnen`,
  unplayed: 'Niet gespeeld',
  hinted: 'met hints',
  inChat: {
    waits:
      'Alleen jij ziet deze partij. Ze wacht een dag op elke zet, en de knop of opdracht waarmee ze begon, haalt haar terug.',
    top: 'Geen rivaal is sterker.',
  },
};
