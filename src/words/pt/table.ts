import type { Words } from '../en/index.ts';
import { agree, and, count } from './grammar.ts';

export const table: Words['table'] = {
  absence: {
    reminder: (mention, when) => `${mention}, é a sua vez. O tempo acaba ${when}.`,
    lastChance: 'Se o seu tempo acabar de novo, um robô assume o seu lugar.',
    missed: (turns) =>
      `Enquanto você estava fora, fiz ${count(turns, 'jogada', 'jogadas')} por você.`,
    own: {
      idle: 'Um robô joga com as suas pedras. Retome-as em **Voltei**.',
      resigned: 'Você desistiu. Um robô joga com as suas pedras, e você ainda pode assistir.',
      left: 'Você saiu da mesa, e um robô joga com as suas pedras. Retome-as em **Entrar**.',
    },
    idleNotice: (mention) =>
      `${mention}, seu tempo acabou duas vezes, então um robô joga com as suas pedras. Retome-as em **Minha mão**.`,
    stakes: {
      loss: 'Se não voltar, você perde.',
      ifPlayedOn: 'Se não voltar e alguém continuar jogando, você perde.',
      ifPlayedOut: 'Se não voltar e os outros terminarem a partida, você perde.',
      ifTheyReturn: 'Seus adversários saíram antes: você só perde se um deles voltar e você não.',
      nothing: 'Se não voltar, esta partida não conta para você.',
    },
    forfeits: (names) =>
      `${and(names)} ${agree(names.length, 'perde se não voltar', 'perdem se não voltarem')}.`,
    late: (names) => `O tempo acabou na última vez de ${and(names)}.`,
    away: (names) => `Um robô está jogando por ${and(names)}.`,
    paused: (when) =>
      `Pausa: todo mundo está ausente. Toque em **Minha mão** para continuar, ou a mesa fecha ${when}.`,
    inList: 'Um robô está jogando por você',
    roundOver: (mentions, round) =>
      `${and(mentions)}: a rodada ${round} acabou. É só conferir e tocar em **Próxima rodada**.`,
    removed: (mention) =>
      `${mention}, quem organiza tirou você desta mesa. Você ainda pode assistir.`,
    readmit: (name) => `Deixar ${name} voltar`,
  },
  told: {
    turn: (mention, opponents) => `${mention}, é a sua vez contra ${and(opponents)}.`,
    deadline: (when) => `O tempo acaba ${when}.`,
    runningOut: (mention, opponents) =>
      `${mention}, o seu tempo contra ${and(opponents)} está acabando.`,
    playedForYou: (when) => `Jogue agora, ou farei uma jogada por você ${when}.`,
    to: (mentions) => `${and(mentions)}:`,
    agree: 'De acordo?',
    refused: (name) => `${name} não quer encerrar a partida, então o jogo continua.`,
    over: (mentions) => `${and(mentions)}: a partida acabou.`,
    waiting: (opponents, channel) =>
      `A sua partida contra ${and(opponents)} espera por você em ${channel}.`,
    moreWaiting: (n) => `Mais ${n} ${agree(n, 'espera', 'esperam')} depois dela.`,
  },
  ending: {
    claim: 'Quem ficou pode continuar ou pedir W.O. em **Encerrar**.',
    asked: {
      agreed: (names) =>
        `${and(names)} ${agree(names.length, 'quer', 'querem')} encerrar a partida, sem valer rating.`,
      forfeit: (names) =>
        `${and(names)} ${agree(names.length, 'quer', 'querem')} encerrar agora por W.O.`,
    },
    awaited: (names) => `Falta ${and(names)} ${agree(names.length, 'concordar', 'concordarem')}.`,
    voted: (names) =>
      `Você pediu para encerrar a partida. Ela acaba se ${and(names)} ${agree(names.length, 'concordar', 'concordarem')} antes de o jogo dar a volta na mesa. **Continuar** retira o seu voto.`,
    idleVoter:
      'Quem deixou o tempo acabar ainda tem voto. Dá para jogar até o fim: quem estiver ausente no final perde.',
  },
  rematch: {
    invitation: (mentions, name) =>
      `${and(mentions)}: ${name} quer revanche. É só **Aceitar** para entrar.`,
    invited: 'falta aceitar',
    awaiting: (names) => `Esperando ${and(names)}: é só **Aceitar**.`,
    declined: (name) => `${name} recusou a revanche.`,
  },
  autoPlay: {
    command: 'Deixe as jogadas forçadas no automático',
    option: 'False desliga',
  },
  threads: {
    plainName: 'Dominó',
    yourTable: (channel) => `Sua mesa está em ${channel}.`,
    lacks: (permissions) => `Não consigo abrir um tópico aqui sem ${and(permissions)}.`,
    refused: 'O Discord não me deixa abrir um tópico aqui.',
    tryAgain: 'O Discord não abriu o tópico desta vez. Tente de novo daqui a um minuto.',
    inPlace: 'Sua mesa ficou aqui embaixo.',
    useChannel: 'Acrescente `thread:false` para jogar no canal.',
    elsewhere: 'Uma segunda mesa precisa de outro canal ou de uma nova postagem no fórum.',
    byResignation: 'por desistência',
    byForfeit: 'por W.O.',
  },
};
