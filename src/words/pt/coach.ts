import type { Words } from '../en/index.ts';
import { count, points, tiles } from './grammar.ts';

export const coach: Words['coach'] = {
  partner: 'Dupla',
  review: {
    tip: (n) => `Dica ${n}`,
    bestMove: 'Melhor jogada',
    retry: 'Tentar de novo',
    answer: 'Ver resposta',
    praise: (round, worse, move) => `Rodada ${round}: ${move} foi bem jogado, melhor que ${worse}.`,
    findBetter: (move) => `Ache uma jogada melhor que ${move}.`,
    found: (move) => `Isso: ${move}.`,
    sameAgain: (move) => `Essa é a jogada da partida: ${move}.`,
    notBest: (move) => `Nos meus testes, outra jogada se saiu melhor que ${move}.`,
    byTrial:
      'Nenhuma regra simples explica, mas deu mais certo quando simulei a rodada muitas vezes.',
    sameTile: 'É a mesma pedra, jogada de outro jeito.',
    otherTile: (tile) => `Deixa ${tile} na sua mão.`,
    clue: 'Uma pista da melhor:',
  },
  hint: {
    move: (move) => `Dica: ${move}.`,
    moveOver: (move, other) => `Dica: ${move}, em vez de ${other}.`,
    forced: 'Nada mais serve.',
    byTrial: 'Foi o que deu mais certo quando simulei a rodada muitas vezes.',
  },
  reasons: {
    goesOut: 'É a sua última pedra, e vence a rodada.',
    winsByBlock: 'Fecha o jogo, e você vence na contagem, seja quem for que tenha cada pedra.',
    scores: (n) => `Marca ${points(n)} na hora.`,
    leavesStuck: 'Quem joga depois passou em todos os números que ficam abertos.',
    leavesNoScore: 'Quem joga depois não tem como marcar com as pontas.',
    keepsPrivateEnd: (n) => `Deixa um ${n} aberto, e só você tem esse número.`,
    leavesLacked: (n) => `Deixa um ${n} aberto, e quem joga depois passou em ${n}.`,
    freesPartner: (n) => `Cobre o ${n}, em que a sua dupla passou.`,
    closesOwnTrain: 'Fecha de novo o seu trem para os outros.',
    keepsRun: (n) => `Guarda uma sequência maior para o seu trem: ${tiles(n)}.`,
    keepsWild: (n) => `Poupa matadores, que servem em qualquer ponta: você fica com ${n}.`,
    unloadsDouble: (n) =>
      `Descarta uma carroça que pode morrer na mão: restam poucas pedras com ${n}.`,
    answersEveryEnd: 'Você fica com uma pedra para cada ponta aberta.',
    opensLongSuit: (n) => `Abre um ${n}, e você tem a maioria das pedras que restam desse número.`,
    keepsPartnersNumber: (n) => `Mantém aberto o ${n} que a sua dupla abriu.`,
    limitsScore: (n) => `Quem joga depois marca menos com as pontas: no máximo ${n}.`,
    leavesFewFits: (n) =>
      `Deixa menos jogo para os outros: só ${count(n, 'pedra oculta serve', 'pedras ocultas servem')}.`,
    keepsMoreFits: (n) => `Você fica com mais jogo para as pontas abertas: ${tiles(n)}.`,
    laysDouble: 'Descarta uma carroça, que só serve em um número.',
    keepsMoreNumbers: (n) => `Sua mão fica mais variada: ${n} números diferentes.`,
    coversTheirNumber: (n) => `Cobre o ${n} que um adversário abriu.`,
    shedsPips: (n) => `Livra você de mais pintas: ${n}.`,
    usesOpenTrain: 'Aproveita o trem de outro jogador enquanto ele está aberto.',
    canFollow: (n) => `Você tem mais jogo para a ponta que ela abre: ${tiles(n)}.`,
    opensScarce: (n) => `Menos pedras ocultas servem na ponta que ela abre: só ${n}.`,
    shedsAwkward: (n) =>
      `Seria mais difícil jogá-la depois: seus números só restam em mais ${tiles(n)}.`,
  },
};
