import type { Words } from '../en/index.ts';
import { agree, and, count, or, pips } from './grammar.ts';

export const daily: Words['daily'] = {
  command: 'O problema de hoje: uma jogada vence',
  option: 'Um problema antigo, para jogar sem valer',
  title: (number) => `Problema do dia #${number}`,
  buttons: {
    today: 'Problema de hoje',
    earlier: 'Anterior',
    again: 'De novo',
    answer: 'Ver resposta',
    share: 'Compartilhar',
    why: 'Por quê?',
    proof: 'Tirar a prova',
    others: 'Outras jogadas',
    pass: 'Passa',
  },

  captions: {
    task: 'Qual jogada garante a vitória?',
    loses: (move) => `Assim ${move} perde`,
    mayHold: (name) => `O que ${name} pode ter`,
    choose: (name) => `Escolha por ${name}`,
  },

  task: 'Ache a única jogada com que sua dupla vence, não importa o que os outros tenham ou joguem.',
  unseen: (tiles) => `Escondidas: ${tiles}`,
  lacks: (name, numbers) => `${name} não tem ${or(numbers)}.`,
  rule: 'Se o jogo fechar, vence a dupla com menos pintas.',
  firstTry: 'Vale a primeira tentativa.',
  practice: 'Já valeu: agora é treino.',
  notYet: (today) => `Esse problema ainda não saiu. O de hoje é o #${today}.`,
  closed: 'Este problema encerrou e não vale mais.',

  loses: (move, lost, deals) =>
    `${move} pode perder em ${lost} das ${deals} distribuições possíveis.`,
  example: 'A imagem mostra uma.',
  bestPlay: 'Em uma, com o melhor jogo:',
  passes: (name) => `${name} passa`,
  goesOut: (name) => `${name} bate.`,
  lostBlock: (ours, theirs) => `Jogo fechado: sua dupla tem ${pips(ours)}, e a outra só ${theirs}.`,

  wins: (move, deals) => `${move} vence em todas as ${deals} distribuições possíveis.`,
  youLay: (move) => `Jogue ${move}.`,
  youPass: 'Você tem que passar.',
  kept: (number, tiles) =>
    `Ninguém mais pode cobrir o ${number}, então ele espera a sua ${or(tiles)}.`,
  keptOne: (number, cover, tiles) =>
    `As duas pontas são ${number} e só ${cover} pode cobrir uma, então a outra espera a sua ${or(tiles)}.`,
  mustPass: (names) => `${and(names)} ${agree(names.length, 'tem', 'têm')} que passar.`,
  mustLay: (name, move) => `${name} tem que jogar ${move}.`,
  layNext: (tile) => `Na próxima vez, jogue ${tile}.`,
  neverPass: 'Você nunca precisa passar.',
  whatever: (endings) => `Joguem o que jogarem, ${or(endings)}.`,
  endings: {
    you: 'você bate primeiro',
    partner: 'quem joga com você bate primeiro',
    blocked: 'sua dupla vence no jogo fechado',
  },
  youAreOut: 'Você bate, e sua dupla vence.',
  partnerIsOut: 'Quem joga com você bate, e sua dupla vence.',
  wonBlock: (ours, theirs) =>
    `Jogo fechado, e você vence: sua dupla tem no máximo ${pips(ours)}, e a outra pelo menos ${theirs}.`,

  proofHelp: 'Você escolhe o que os outros fazem, e eu jogo as suas pedras.',

  streak: (days) => count(days, 'dia seguido', 'dias seguidos'),
  best: (days) => `Melhor sequência: ${days}`,
  record: (won, played) => `${won} de ${played} de primeira`,
  next: (when) => `Próximo problema ${when}`,
  result: {
    first: 'Resolvido de primeira',
    later: (tries) => `Resolvido na ${tries}ª tentativa`,
    shown: 'Não resolvido',
  },
  shared: 'Você já compartilhou este. Aqui está para copiar:',
  notHere: 'Não consigo publicar neste canal. Aqui está seu resultado para copiar:',
  nothingToShare: 'Não tenho mais esse resultado.',

  summary: {
    solved: (solved, tried) => `Resolvido de primeira por ${solved} de ${tried}.`,
    more: (others) => `mais ${others}`,
    names: (names) => `Parabéns, ${and(names)}!`,
    streak: (days) =>
      `Sequência deste servidor: ${count(days, 'dia', 'dias')}. Um acerto por dia a mantém.`,
    command: 'Ativar neste canal a mensagem diária do problema, ou desativá-la',
    option: 'Deixe em branco para ver a configuração',
    on: (channel, when) =>
      `Publico todo dia em ${channel}; a próxima vez, ${when}: um convite para o problema, os primeiros a resolver o de ontem e, às segundas, os resultados da semana. Não notifica ninguém.`,
    isOpen: (number) => `O problema #${number} está no ar.`,
    invitation: 'Você acha a única jogada que vence?',
    willRest: 'Se ninguém tentar, esta mensagem descansa até alguém jogar um problema.',
    resting: (channel) =>
      `A mensagem diária em ${channel} está em pausa, pois ninguém tentou um problema por uma semana. Ela volta quando alguém tentar, ou quando você escolher o canal de novo.`,
    off: 'A mensagem diária está desativada. Se você ativar, convido este canal para o problema todo dia.',
    label: 'Mensagem diária',
    here: 'Neste canal',
    lacks: (permissions) =>
      `Aqui me falta ${and(permissions)}, então eu não conseguiria publicar a mensagem diária. Conceda isso ou use outro canal.`,
  },

  week: {
    title: 'Semana passada',
    matches: (matches) => `${count(matches, 'partida', 'partidas')} entre pessoas.`,
    mostWins: (names, wins) => `Mais vitórias: ${and(names)}, com ${wins}.`,
    puzzles: (solved, tried) => `Problemas: ${solved} de ${tried} resolvidos de primeira.`,
  },
};
