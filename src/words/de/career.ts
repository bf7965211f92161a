import type { Words } from '../en/index.ts';

export const career: Words['career'] = {
  title: 'Karriere',
  share: 'Teilen',
  feats: { capicuas: 'Capicúas', blocks: 'Sperrsiege', shutOuts: 'Zu-null-Siege' },
  puzzles: 'Rätsel',
  puzzleLine: (won, played, best) =>
    `Tagesrätsel: ${won} von ${played} im ersten Versuch · beste Serie ${best}`,
  noGameYet: (season) => `Noch keine Partie in Saison ${season}`,
  accuracy: (percent) => `Genauigkeit ${percent} %`,
  accuracyMeans:
    'Genauigkeit ist der Anteil der Siegchancen, den du bei deinen Entscheidungen gewahrt hast.',
  chances: 'Chance auf die Runde, je Entscheidung',
  givenUp: 'Vergeben',
};
