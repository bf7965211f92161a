import type { Words } from '../en/index.ts';

export const career: Words['career'] = {
  title: 'Trayectoria',
  share: 'Compartir',
  feats: { capicuas: 'Capicúas', blocks: 'Tranques ganados', shutOuts: 'Zapatos' },
  puzzles: 'Retos',
  puzzleLine: (won, played, best) =>
    `Retos diarios: ${won} de ${played} al primer intento · mejor racha ${best}`,
  noGameYet: (season) => `Aún sin partidas en la temporada ${season}`,
  accuracy: (percent) => `Precisión ${percent} %`,
  accuracyMeans:
    'La precisión es la parte que conservaste de las opciones de ganar en juego en tus decisiones.',
  chances: 'Opciones de ganar la ronda, por decisión',
  givenUp: 'Cedido',
};
