import type { Words } from '../en/index.ts';

export const career: Words['career'] = {
  title: 'Carreira',
  share: 'Compartilhar',
  feats: { capicuas: 'Capicuas', blocks: 'Fechos ganhos', shutOuts: 'Vitórias a zero' },
  puzzles: 'Problemas',
  puzzleLine: (won, played, best) =>
    `Problemas do dia: ${won} de ${played} de primeira · melhor sequência ${best}`,
  noGameYet: (season) => `Ainda sem partida na temporada ${season}`,
  accuracy: (percent) => `Precisão ${percent}%`,
  accuracyMeans:
    'A precisão é a parte que você manteve das chances de vitória em jogo nas suas escolhas.',
  chances: 'Chance de vencer a rodada, por escolha',
  givenUp: 'Cedido',
};
