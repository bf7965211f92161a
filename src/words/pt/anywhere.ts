import type { Words } from '../en/index.ts';

export const anywhere: Words['anywhere'] = {
  forgetMe: 'Apagar meus dados',
  addBot: 'Adicionar o bot a um servidor',
  playAlone: 'Jogar solo',
  needsBot: 'Isso só funciona em um servidor que tenha o bot.',
  noSlowClock:
    'O relógio lento precisa do bot em um servidor: sem ele não consigo chamar ninguém para jogar. Aqui o relógio é normal ou rápido.',
  noThreads: 'Tópicos precisam do bot em um servidor. Aqui há uma mesa por vez.',
  madePrivate:
    'Aqui o Discord mostra minhas mensagens só para você, então ninguém poderia entrar. Você pode jogar solo, ou com amigos por mensagem direta. Um admin pode adicionar o bot ou permitir “Usar aplicativos externos”.',
  busy: 'Esta conversa já tem uma mesa: aqui está. Outra pode abrir quando ela terminar.',
  wins: (list) => `Vitórias aqui: ${list}`,
  help: (days) =>
    `O bot não é membro aqui. Seus amigos não precisam instalar nada: tudo é por botões. Esta conversa tem seu próprio placar, até passarem ${days} dias sem uso. Relógio lento, tópicos, torneios e configurações precisam do bot em um servidor.`,
  playground: { invitation: 'Dominó, a sós ou com a turma.', openTable: 'Abrir uma mesa' },
  instead: {
    notes: {
      forgetAsk: [
        'Apagar todos os seus dados nesta conversa? Não dá para desfazer. Você perde:',
        '- seus ratings, estatísticas, duplas e histórico',
        '- sua partida solo, os rivais vencidos e sua sequência diária',
        '- seus desafios e o ajuste que os desliga',
        '- seu lugar em qualquer fila',
        '- seu lugar em qualquer mesa: numa partida, conta como abandono',
        'Partidas e títulos antigos ficam, sem o seu nome.',
      ].join('\n'),
      forgotten: 'Seus dados nesta conversa foram apagados.',
      noGames: 'Você não está em nenhuma mesa nesta conversa.',
      soloEnded: 'Sua partida solo foi encerrada. Com o app, `/domino solo` começa outra.',
    },
    lobbyClosed: 'Esta mesa fechou antes de o jogo começar. Quem tem o app pode abrir outra.',
    unreachable: 'Ninguém apertou um botão por mais de uma hora, então esta partida foi encerrada.',
  },
};
