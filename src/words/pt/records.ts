import type { Words } from '../en/index.ts';
import { agree, and, count, points, wins } from './grammar.ts';

const realChoices = (n: number): string => count(n, 'escolha real', 'escolhas reais');

export const records: Words['records'] = {
  leaderboard: 'Ranking',
  page: (page, pages) => `Página ${page} de ${pages}`,
  allGames: 'Todos os jogos',
  periods: { all: 'Esta temporada', month: 'Este mês' },
  by: { rating: 'Rating', wins: 'Vitórias', 'computer-wins': 'Vitórias contra robôs' },
  games: 'Partidas',
  computerWins: 'contra robôs',
  season: (n) => `Temporada ${n}`,
  provisional: '? provisório: ainda nas primeiras partidas',
  monthEnds: (date, when) => `Este ranking termina em ${date} (${when}).`,
  emptyBoard: 'Ainda não há ninguém aqui. Termine uma partida contra pessoas para estrear a lista.',
  emptyComputerBoard:
    'Ainda não há ninguém aqui. Termine uma partida contra um robô para estrear a lista.',
  unranked: (name) => `${name} não está nesta lista.`,
  away: (name) => `${name} está sem jogar há tempos e volta à lista após uma partida.`,
  unlisted: 'A moderação tirou esta pessoa dos rankings.',
  line: (rating, won, games) =>
    `rating ${rating}, ${wins(won)} em ${count(games, 'partida', 'partidas')}`,
  computerLine: (won) => `${wins(won)} contra robôs`,
  record: 'Ganhou, perdeu, empatou',
  streak: 'Sequência (melhor)',
  partner: 'Melhor dupla',
  rival: 'Maior rival',
  noRatings: 'Ainda sem rating',
  noStats: (name) => `${name} não tem partidas registradas aqui.`,
  noSeasonStats: (name, season) =>
    `${name} já jogou aqui, mas ainda não tem partida que conte na temporada ${season}.`,
  history: 'Suas partidas',
  noHistory: (days) => `Você não tem partidas registradas aqui nos últimos ${days} dias.`,
  results: {
    won: 'Vitória',
    lost: 'Derrota',
    tied: 'Empate',
    byForfeit: 'Vitória por W.O.',
    byResignation: 'Vitória por desistência',
    resigned: 'Derrota por desistência',
    forfeited: 'Derrota por W.O.',
    voided: 'Anulada',
    none: 'Não contou',
  },
  unrated: 'sem rating',
  against: (names) => `contra ${and(names)}`,
  withAgainst: (name, names) => `com ${name} contra ${and(names)}`,
  more: (n) => `mais ${n}`,
  stoppedAt: (score) => `parou em ${score}`,
  winsByResignation: (names) =>
    `${and(names)} ${agree(names.length, 'venceu', 'venceram')} por desistência`,
  winsByForfeit: (names) => `${and(names)} ${agree(names.length, 'venceu', 'venceram')} por W.O.`,
  voided: 'A moderação anulou esta partida: ela não conta para ninguém.',
  madeBy: {
    clock: 'O tempo acabou, então esta jogada foi automática.',
    computer: 'Um robô fez esta jogada no lugar da pessoa.',
    forced: 'Era a única jogada possível, e foi automática.',
  },
  retention: (days) => `As partidas ficam guardadas por ${days} dias.`,
  noRecord: 'Não há registro dessa partida: ela ainda não acabou ou é antiga demais.',
  move: (n, moves) => `jogada ${n} de ${moves}`,
  dealt: 'A distribuição',
  download: 'A partida inteira. `domino verify` confere cada mão, jogada e placar.',
  noUploads: 'O Discord está bloqueando anexos neste servidor, então não consigo mandar o arquivo.',
  review: 'Sua análise',
  notYours:
    'A análise é só para quem jogou esta partida. Qualquer pessoa pode assistir em **Rever**.',
  reviewBusy: 'Os robôs estão ocupados. Peça de novo daqui a um minuto.',
  reviewWaits: (ahead, minutes) =>
    `Sua análise está na fila, com ${ahead} na frente. Ela vai aparecer aqui. Se não chegar em ${minutes} minutos, peça de novo.`,
  reviewClean: 'Nenhuma jogada parece ter sido um erro.',
  ownMoves: {
    mistake: (round, played, better) =>
      `Rodada ${round}: você escolheu ${played}; era melhor ${better}.`,
    basis: (judged, choices) =>
      `Avaliei ${judged} de ${realChoices(choices)} que você fez, por simulação, com o que dava para saber na hora.`,
    noChoices: 'Não há o que analisar: nesta partida você nunca escolheu entre duas jogadas.',
  },
  notJudged: (moves) =>
    `De fora: ${count(moves, 'jogada', 'jogadas')} que o relógio ou um robô fez por você.`,
  moveOn: (tile, end) => `${tile} no ${end}`,
  drawing: 'comprar',
  gainPercent: (gain) => `Cerca de ${wins(gain)} a mais em 100 rodadas assim.`,
  gainPoints: (gain) => `Vale cerca de ${points(gain)}.`,
};
