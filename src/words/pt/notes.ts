import type { Words } from '../en/index.ts';

export const notes: Words['notes'] = {
  leftLobby: 'Você saiu da mesa.',
  leftMatch: 'Você saiu da mesa, e um robô joga com as suas pedras. Retome-as com `/domino join`.',
  ended: 'A mesa foi encerrada.',
  below: 'Continua mais abaixo.',
  cancelled: 'Nada foi alterado.',
  games: 'Suas mesas',
  noGames: 'Você não está em nenhuma mesa deste servidor. `/domino start` abre uma.',
  inLobby: 'esperando começar',
  more: (n) => `… e mais ${n}`,
  forgetAsk:
    'Apagar seus ratings, estatísticas e histórico neste servidor? Seu nome sai das partidas antigas, e um robô assume qualquer lugar seu. Não dá para desfazer.',
  forgotten: 'Seus dados neste servidor foram apagados.',
  help: (days) =>
    [
      '## Dominó',
      '1. `/domino start` abre uma mesa. A turma toca em **Entrar**; sem companhia, toque em **Chamar robô**.',
      '2. Quem organiza toca em **Distribuir**. Suas pedras chegam em uma mensagem que só você vê.',
      '3. Toque em uma pedra para jogá-la. O passe é automático. Se perder as pedras de vista, toque em **Minha mão**.',
      '',
      '- A sós: `/domino learn` ensina em dois minutos, `solo` distribui contra um robô e `daily` é o problema do dia.',
      '- A dois: `/domino challenge`.',
      '- Em um clube: `/domino next` põe você na fila, `tournament` conduz um torneio, `tables` lista as mesas em jogo e `fame`, os campeões.',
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
