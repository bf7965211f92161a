import type { Words } from '../en/index.ts';

export const notes: Words['notes'] = {
  leftLobby: 'Você saiu da mesa.',
  leftMatch: 'Você saiu da mesa, e um robô joga com as suas pedras. Retome-as com `/domino join`.',
  ended: 'A mesa foi encerrada.',
  soloEnded: 'Sua partida solo foi encerrada. `/domino solo` começa outra.',
  below: 'Continua mais abaixo.',
  pictureComing: '⏳ Atualizando a imagem…',
  cancelled: 'Nada foi alterado.',
  games: 'Suas mesas',
  noGames: 'Você não está em nenhuma mesa deste servidor. `/domino start` abre uma.',
  inLobby: 'esperando começar',
  more: (n) => `… e mais ${n}`,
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
  help: (days, alone, club) =>
    [
      '## Dominó',
      '1. `/domino start` abre uma mesa. A turma toca em **Entrar**; sem companhia, toque em **Chamar robô**.',
      '2. Quem organiza toca em **Distribuir**. Suas pedras chegam em uma mensagem que só você vê.',
      '3. Toque em uma pedra para jogá-la. O passe é automático. Se perder as pedras de vista, toque em **Minha mão**.',
      '',
      `- A sós: \`/domino learn\` ensina em dois minutos, \`solo\` distribui contra um robô${alone}.`,
      '- A dois: `/domino challenge`.',
      `- Em um clube: \`/domino next\` põe você na fila, \`tournament\` conduz um torneio${club} e \`fame\`, os campeões.`,
      '',
      '`/domino play`, `draw`, `hand` e `board` fazem o mesmo por comando. `/domino auto` faz as jogadas forçadas por você.',
      '`/domino rules` explica os jogos, e as opções de `/domino start` definem as regras da casa.',
      '`/domino leave` deixa seu lugar com um robô, e `/domino end` encerra a partida se todo mundo concordar.',
      '`/domino games`, `leaderboard`, `stats` e `history` mostram como você está indo.',
      '### Privacidade',
      `Guardo seu ID e seu nome do Discord com suas partidas e ratings, em separado para cada servidor ou conversa, e nunca leio suas mensagens. As partidas ficam guardadas por ${days} dias. \`/domino forget-me\` apaga seus dados. Para outros assuntos, fale com quem hospeda este bot.`,
    ].join('\n'),
};

export const permissions: Words['permissions'] = {
  ViewChannel: 'Ver canal',
  SendMessages: 'Enviar mensagens',
  SendMessagesInThreads: 'Enviar mensagens em tópicos',
  AttachFiles: 'Anexar arquivos',
  CreatePublicThreads: 'Criar tópicos públicos',
};
