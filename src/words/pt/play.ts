import type { Words } from '../en/index.ts';
import { agree, and, or, pips, tiles } from './grammar.ts';

export const play: Words['play'] = {
  round: (n) => `Rodada ${n}`,
  roundOf: (n, rounds) => `Rodada ${n} de ${rounds}`,
  lead: {
    lot: (name, drawn) => `${name} tirou a maior pedra (${pips(drawn)}), devolveu e começa.`,
    highestDouble: (name) => `${name} tem a maior carroça e começa.`,
    drawnFor: (name) =>
      `Ninguém tinha a carroça da saída, então cada pessoa comprou na sua vez até ${name} achar.`,
    redealt: 'Ninguém tinha carroça, então as pedras foram embaralhadas de novo.',
    other: (name) => `${name} começa.`,
    misdealt: 'Alguém tinha carroças demais, então as pedras foram embaralhadas de novo.',
  },
  cut: (word) => `Corte com “${word}”.`,
  laid: (name, tile) => `${name} jogou ${tile}`,
  onTrain: (owner) => `no trem de ${owner}`,
  onOwnTrain: 'no próprio trem',
  onMexicanTrain: 'no trem mexicano',
  closedTrains: (tile, owners) =>
    `${tile} não pode ir aí: ${agree(owners.length, 'o trem', 'os trens')} de ${and(owners)} ${agree(owners.length, 'está fechado', 'estão fechados')}. O trem de alguém só abre quando essa pessoa passa.`,
  ends: (sum) => `pontas ${sum}`,
  bust: 'estourou',
  drew: (name, n) => `${name} comprou ${tiles(n)}`,
  passed: (name, numbers) =>
    numbers.length > 0 ? `${name} passou em ${and(numbers)}` : `${name} passou`,
  drewTiles: (name, drawn) => `${name} comprou ${and(drawn)}`,
  timedOut: (name) => `O tempo acabou, então joguei por ${name}.`,
  toPlay: (name) => `Vez de ${name}`,
  yourTurn: 'Sua vez',
  mustDraw: 'Nada serve: compre',
  again: 'Carroça dá direito a mais uma pedra.',
  cover: (doubles) => `Antes é preciso cobrir ${or(doubles)}.`,
  foot: (double, toes) => `Antes, ${double} precisa de mais ${tiles(toes)}.`,
  awaitDouble: (number) => `A saída é com a carroça de ${number}.`,
  openTrains: (names) => `${agree(names.length, 'Trem aberto', 'Trens abertos')}: ${and(names)}.`,
  layIt: (tile) => `Jogar ${tile}?`,
  where: (tile) => `Onde jogar ${tile}?`,
  on: (end) => `No ${end}`,
  yourTrain: 'seu trem',
  mexicanTrain: 'Trem mexicano',
  emptyBoard: 'Esperando a primeira pedra',
  boneyard: 'Monte',
  endsSum: (sum) => `Pontas ${sum}`,
  lacks: (permissions) =>
    `Estou sem ${and(permissions)} aqui, então esta mesa pode ficar atrasada. Atualize-a com \`/domino board\`.`,
  stakes: (raise) => `Depois do empate, esta rodada vale ${raise}.`,
  ownTrainOnly: 'Na primeira vez, só se joga no próprio trem.',
  timeEnds: (when) => `Fim do tempo: ${when}`,
  timeIsUp: 'Acabou o tempo: esta rodada é a última, a não ser que a liderança fique empatada.',
  levelAtTime: 'Acabou o tempo, mas a liderança está empatada, então o jogo segue.',
  wild: 'matador',
  leaves: (number) => `deixando ${number}`,
  needs: (numbers) => `Para somar 7: uma pedra com ${or(numbers)}, ou um matador.`,
  needsWild: 'No branco, só serve um matador.',
  voidBonus: (name) => `Sem bônus para ${name}, porque alcançaria a meta`,
  locked: (numbers) =>
    `${agree(numbers.length, 'Falta a carroça', 'Faltam as carroças')} de ${and(numbers)}.`,
  leadDouble: 'A saída tem que ser com uma carroça.',
};

export const passes: Words['passes'] = {
  chain: {
    button: 'Parar aqui',
    prompt: 'Jogue mais quantas quiser, ou pare aqui.',
    told: (name) => `${name} encerrou a vez`,
    move: 'parar',
  },
  nextLead: {
    button: 'Ceder a saída',
    prompt: 'Saia com uma pedra ou ceda a saída à sua dupla.',
    told: (name) => `${name} cedeu a saída à sua dupla`,
    move: 'ceder a saída',
  },
};

export const scoreCalls: Words['scoreCalls'] = {
  entry: 'pouco para abrir o placar',
  doubleHeader: 'pontas iguais',
  tripleHeader: 'pontas iguais com carroça',
};
