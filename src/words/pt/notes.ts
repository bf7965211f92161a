import type { Words } from '../en/index.ts';

export const notes: Words['notes'] = {
  leftLobby: 'Você saiu da mesa.',
  ended: 'A mesa foi encerrada.',
  soloEnded: 'Sua partida solo foi encerrada. `/domino solo` começa outra.',
  below: 'Continua mais abaixo.',
  pictureComing: '⏳ Atualizando a imagem…',
  cancelled: 'Nada foi alterado.',
  games: 'Suas mesas',
  noGames: 'Você não está em nenhuma mesa deste servidor.',
  inLobby: 'esperando começar',
  forgetAsk: [
    'Apagar todos os seus dados neste servidor? Não dá para desfazer. Você perde:',
    '- seus ratings, estatísticas, duplas e histórico',
    '- sua partida solo, os rivais vencidos e sua sequência diária',
    '- seus desafios e seus ajustes pessoais',
    '- seu lugar em filas e torneios, e o cargo de campeão, se tiver',
    '- seu lugar em qualquer mesa: numa partida, conta como abandono',
    'Partidas e títulos antigos ficam, sem o seu nome.',
  ].join('\n'),
  forgotten: 'Seus dados neste servidor foram apagados.',
};

export const permissions: Words['permissions'] = {
  ViewChannel: 'Ver canal',
  SendMessages: 'Enviar mensagens',
  SendMessagesInThreads: 'Enviar mensagens em tópicos',
  AttachFiles: 'Anexar arquivos',
  CreatePublicThreads: 'Criar tópicos públicos',
};
