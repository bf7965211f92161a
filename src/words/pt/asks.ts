import type { Words } from '../en/index.ts';
import { agree, and } from './grammar.ts';

export const asks: Words['asks'] = {
  solo: 'Desistir da sua partida solo? Ela não conta e não dá para retomar.',
  lobby: 'Fechar esta mesa? Todos perdem o lugar nela.',
  fixture: 'Sair antes de o jogo começar? Você perde esta partida do torneio por W.O.',
  leaveMatch: 'Sair agora? Isso encerra esta partida de vez.',
  endMatch: 'Encerrar esta partida de vez?',
  resign: 'Desistir? Isso encerra a partida agora.',
  resignSeat:
    'Desistir? Os outros continuam, um robô joga com as suas pedras e você não pode voltar.',
  youLose: 'Você perde a partida.',
  youLoseIfFinished: 'Se eles terminarem a partida, você perde.',
  win: (names) => `${and(names)} ${agree(names.length, 'vence', 'vencem')}.`,
  draw: (names) => `${and(names)} empatam.`,
  lose: (names) => `${and(names)} ${agree(names.length, 'perde', 'perdem')}.`,
  nobodyWins: 'Ninguém vence.',
  unrated: 'Ela não vale rating.',
  damaged: 'Não consigo ler a mesa deste canal. Fechar? A partida dela se perde.',
  changed: 'Algo mudou desde que perguntei, então não fiz nada.',
};
