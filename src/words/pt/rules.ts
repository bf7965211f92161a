import type { Words } from '../en/index.ts';
import { blockGames } from './block-games.ts';
import { agree, and, or, rounds, tiles } from './grammar.ts';

export const brief: Words['brief'] = {
  set: (set) => `Duplo ${set}`,
  hand: (size) => `${tiles(size)} por pessoa`,
  handAll: 'Todas as pedras distribuídas',
  teams: { true: 'Em duplas', false: 'Sem duplas' },
  lead: {
    lot: 'Saída por sorteio',
    'highest-double': 'Sai a maior carroça',
    'round-double': 'Sai a carroça da rodada',
    'double-blank': 'Sai o 0-0',
  },
  nextLead: {
    'as-first': 'Toda rodada começa igual',
    winner: 'Quem vence sai na próxima',
    rotate: 'A saída vai rodando',
    'pair-chooses': 'A dupla que vence escolhe quem sai',
    'winner-unless-reset': 'Sai quem vence, salvo se o placar zerar',
    'winner-with-double': 'Quem vence sai de carroça',
    out: 'Quem bate sai na próxima',
  },
  branching: {
    none: 'Uma linha só',
    'first-double': 'A primeira carroça abre pontas',
    'all-doubles': 'Toda carroça abre pontas',
    trains: 'Trens',
    feet: 'Cada carroça pede três pedras',
    'in-line': 'Tudo em linha, até as carroças',
    cross: 'Uma cruz de quatro braços',
  },
  draws: {
    0: 'Sem compra',
    1: 'Compra uma',
    3: 'Compra até três',
    unlimited: 'Compra até servir',
  },
  freeDraw: { true: 'Compra quando quiser', false: 'Só compra sem jogada' },
  reserve: (n) => (n === 0 ? 'Nenhuma pedra dorme' : `${tiles(n)} ${agree(n, 'dorme', 'dormem')}`),
  blockWinner: {
    'side-total': 'Se fechar, vence a menor soma',
    'lightest-hand': 'Se fechar, vence a menor mão',
    nobody: 'Se fechar, ninguém vence',
    blocker: 'Quem fecha conta com quem vem depois',
  },
  blockTie: {
    none: 'Empate não pontua',
    'fewest-tiles': 'Menos pedras desempata',
    leader: 'O empate é de quem saiu',
    'blocker-loses': 'Quem fecha perde no empate',
    'blocker-wins': 'Quem fecha vence no empate',
  },
  award: {
    opponents: 'Marca as pintas de quem perde',
    'opponents-net': 'Marca a diferença de pintas',
    'all-hands': 'Marca todas as pintas',
    one: 'Um ponto por rodada',
    'opponents-rounded': 'Marca as pintas rivais, de 5 em 5',
    penalty: 'Pintas na mão contam contra',
    batida: 'Pontos conforme a batida',
    'doubled-penalty': 'Pintas contam contra; carroças dobram',
    'point-per-five': 'Um ponto a cada cinco pintas de quem perde',
  },
  endScore: {
    fives: 'Marca se as pontas somam 5, 10, 15…',
    'fives-and-threes': 'Marca com pontas em múltiplo de 5 ou 3',
    'point-per-five': 'Pontas de 5, 10, 15… valem 1, 2, 3…',
    headers: 'Pontas iguais valem 2, ou 3 com carroça',
  },
  rounds,
  goal: {
    race: (target) => `Até ${target}`,
    exact: (target) => `Até ${target} exatos`,
    'one-round': 'Uma rodada',
    lowest: rounds,
    highest: rounds,
    timed: 'Vence o maior total',
    'lowest-at-target': (target) => `Menor vence a ${target}`,
    'after-round': (target) => `Até ${target}`,
  },
  doubleBlank: { 0: 'O 0-0 não custa nada', 50: 'O 0-0 custa 50' },
  capicua: (bonus) => `Capicua +${bonus}`,
  passBonus: (bonus) => `Passe geral +${bonus}`,
  sixLove: 'Seis a zero',
  chain: { true: 'Sequência na primeira vez', false: 'Uma pedra na primeira vez' },
  ...blockGames.brief,
  matching: {
    sevens: 'Metades que se tocam somam 7',
    'doubles-first': 'Primeiro a carroça de cada número',
  },
  entry: (least) => (least === 0 ? 'Qualquer ponto abre o placar' : `${least} para abrir o placar`),
  roundPoints: { 1: 'Um ponto por rodada', 2: 'Dois pontos por rodada' },
};

const race = (target: number, most: number): string =>
  `Vence a partida quem chegar primeiro a ${target}, ou quem liderar após ${rounds(most)}.`;

export const rules: Words['rules'] = {
  headings: { deal: 'As pedras', play: 'O jogo', score: 'Os pontos' },
  set: (set, size) => `O dominó duplo ${set} tem ${size} pedras.`,
  hand: (deals) => `Cada pessoa recebe ${deals.join('; ')}.`,
  handFor: (size, fewest, most) =>
    `${tiles(size)} em mesa de ${fewest === most ? fewest : `${fewest} a ${most}`}`,
  teams: 'A dupla senta frente a frente e pontua junto, mas cada pessoa só vê as próprias pedras.',
  direction: { anticlockwise: 'O jogo corre no sentido anti-horário.' },
  lead: {
    lot: 'Cada pessoa tira uma pedra, e sai quem tirar a maior. Essas pedras voltam.',
    'highest-double':
      'Quem tem a maior carroça sai com ela. Se ninguém tiver carroça, embaralha-se de novo.',
    'round-double':
      'A primeira rodada abre com a maior carroça, a segunda com a seguinte, e assim por diante. Se ninguém a tiver, cada pessoa compra na sua vez até ela aparecer.',
    'double-blank': 'Quem tem a carroça de branco sai com ela.',
  },
  nextLead: {
    'as-first': 'As outras rodadas começam do mesmo jeito.',
    winner:
      'Quem vence uma rodada sai na seguinte com qualquer pedra. Após um empate, a saída é decidida de novo.',
    rotate: 'Depois, a saída anda um lugar a cada rodada.',
    'pair-chooses':
      'Quem vence uma rodada vê a nova mão e sai com qualquer pedra, ou cede a saída à sua dupla. Após um empate, a saída é decidida de novo.',
    'winner-unless-reset':
      'Quem vence uma rodada sai na seguinte com qualquer pedra. Após um empate, ou se o placar zerar, a saída é decidida de novo.',
    'winner-with-double':
      'Quem bate, ou tem a menor mão sem empate no jogo fechado, sai na rodada seguinte com qualquer carroça; se não tiver, sai a próxima pessoa que tenha. Após um empate, sai a carroça de branco.',
    out: 'Quem bate sai na rodada seguinte com qualquer pedra. Se o jogo fechar, a saída é decidida de novo.',
  },
  matching: {
    equal: 'Na sua vez, encaixe uma pedra em uma ponta com o mesmo número.',
    sevens:
      'Na sua vez, jogue uma pedra de modo que as metades que se tocam somem 7. Os matadores 6|1, 5|2, 4|3 e 0|0 servem em qualquer ponta, e você escolhe a metade que fica para fora. No branco, só eles servem.',
    'doubles-first':
      'Na sua vez, encaixe uma pedra em uma ponta com o mesmo número. Enquanto a carroça de um número não estiver em algum braço, nada mais vai nesse número.',
  },
  branching: {
    none: 'As pedras formam uma linha, com as carroças atravessadas.',
    'first-double': 'A primeira carroça recebe pedras nos quatro lados, primeiro nos compridos.',
    'all-doubles': 'Toda carroça recebe pedras nos quatro lados, primeiro nos compridos.',
    trains:
      'Os trens partem de uma carroça central, um número menor a cada rodada. Jogue no seu trem, no mexicano ou em um aberto. Passar abre o seu trem até você jogar nele. Carroça dá direito a mais uma pedra; se ficar descoberta, tem que ser coberta antes de tudo, a não ser que nenhuma pedra sirva.',
    feet: 'A carroça da saída pede quatro pedras, e cada uma das outras pede três, antes de se jogar em outro lugar, a não ser que faltem pedras desse número.',
    'in-line': 'As pedras formam uma linha, sem atravessar as carroças.',
    cross:
      'A pedra da saída recebe uma em cada um dos quatro lados antes de qualquer braço crescer. Nenhuma outra abre pontas.',
  },
  draws: {
    0: 'Não há compra: sem pedra que sirva, você passa.',
    1: 'Sem jogada, compre uma pedra; se ela não servir, você passa.',
    3: 'Sem jogada, compre até uma pedra servir, no máximo três; depois você passa.',
    unlimited: 'Sem jogada, compre até uma pedra servir; se não houver o que comprar, você passa.',
  },
  freeDraw:
    'Depois da saída você também pode comprar por escolha, mas não pode passar tendo jogada.',
  reserve: (n) => `A compra tem que deixar ${tiles(n)} no monte.`,
  endScore: {
    fives:
      'A cada pedra somam-se as pontas, e carroça na ponta conta as duas metades. Um múltiplo de cinco pontua na hora. A carroça deixa de contar quando os dois lados compridos estão ocupados.',
    'fives-and-threes':
      'A cada pedra somam-se as pontas, e carroça na ponta conta as duas metades. Se a soma for múltiplo de cinco ou de três, você marca quantas vezes cada um cabe nela.',
    'point-per-five':
      'A cada pedra somam-se as pontas. Um múltiplo de cinco vale um ponto a cada cinco. A carroça conta as duas metades até os dois lados compridos estarem ocupados; depois, nada.',
    headers:
      'Deixar o mesmo número nas duas pontas vale 2, ou 3 se uma delas for carroça. A carroça da saída vale 2.',
  },
  bothOut: {
    false: 'Vence a rodada quem bate, jogando a sua última pedra.',
    true: 'A dupla vence a rodada quando as duas pessoas batem.',
  },
  blockWinner: {
    'side-total': 'Se ninguém pode jogar nem comprar, o jogo fecha e vence quem tem menos pintas.',
    'lightest-hand':
      'Se ninguém pode jogar nem comprar, o jogo fecha e vence o lado com a menor mão individual.',
    nobody: 'Se ninguém pode jogar, o jogo fecha e ninguém vence a rodada.',
    blocker:
      'Se ninguém pode jogar nem comprar, quem fechou compara a mão com quem joga em seguida, e a menor vence pela dupla.',
  },
  together: 'A dupla soma as duas mãos.',
  blockTie: {
    none: 'Se empatar, ninguém marca.',
    'fewest-tiles': 'Se empatar, vence quem tem menos pedras; com novo empate, ninguém marca.',
    leader: 'Se empatar, vence a dupla que saiu.',
    'blocker-loses': 'Se empatar, perde a dupla que fechou.',
    'blocker-wins': 'Se empatar, vence a dupla que fechou.',
  },
  award: {
    opponents: 'Quem vence marca as pintas que sobraram com quem perde.',
    'opponents-net': 'Quem vence marca as pintas de quem perde menos as suas, nunca abaixo de 0.',
    'all-hands': 'Quem vence marca as pintas que sobraram em todas as mãos.',
    one: 'Vencer uma rodada vale um ponto.',
    'opponents-rounded':
      'Quem vence marca a soma das pintas de quem perde, arredondada para o múltiplo de cinco mais próximo.',
    penalty: 'Quando alguém bate ou o jogo fecha, cada pessoa paga as pintas que ficaram na mão.',
    batida: 'Vencer uma rodada vale 1; bater de carroça vale 2.',
    'doubled-penalty':
      'Quando alguém bate ou o jogo fecha, cada pessoa paga as suas pintas: o dobro se ficou com carroça, o dobro se a batida foi de carroça, e quatro vezes se foram as duas coisas.',
    'point-per-five':
      'Quem vence marca as pintas de quem perde, arredondadas para o múltiplo de cinco mais próximo e divididas por cinco.',
  },
  doubleBlank: (cost) => `A carroça de branco custa ${cost}.`,
  capicua: (bonus) =>
    `Capicua: bater com uma pedra que serve nas duas pontas, e não é carroça, dá mais ${bonus}.`,
  passBonus: (bonus) =>
    `Se as outras três pessoas passarem depois da sua pedra, seu lado marca ${bonus}, a não ser que o jogo feche.`,
  sixLove: 'Seis a zero: quando todos os lados já venceram uma rodada, o placar é zerado.',
  goal: {
    race,
    exact: (target, most) =>
      `${race(target, most)} A chegada tem que ser exata: a pontuação que passar da meta não conta.`,
    'one-round': 'Uma rodada decide a partida.',
    lowest: (n) => `Vence o menor total após ${rounds(n)}.`,
    highest: (n) => `Vence o maior total após ${rounds(n)}.`,
    timed: 'Não há meta de pontos.',
    'lowest-at-target': (target, most) =>
      `Quando alguém termina uma rodada com ${target} ou mais, ou após a rodada ${most}, vence o menor total.`,
    'after-round': (target, most) =>
      `As rodadas vão até o fim. Então vence o maior total, se for ${target} ou mais; se empatar, o jogo segue, até o máximo de ${rounds(most)}.`,
  },
  houseNote: 'Sublinhado: regras da casa.',
  chain:
    'Na sua primeira vez, você só usa o seu trem: jogue uma pedra e mais quantas quiser. Carroça no fim não dá outra pedra, e é coberta depois da primeira vez de todo mundo. Ninguém fica sem essa vez, mesmo que alguém bata.',
  ...blockGames.rules,
  entry: (least) =>
    `Enquanto um lado não abre o placar, perde toda pontuação abaixo de ${least}, até a do fim da rodada.`,
  houses: 'Os pontos são desenhados como casas: cada traço vale 5, e uma casa, 50.',
  roundPoints: { 2: 'Vencer uma rodada vale dois pontos.' },
  withSeats: (seats, changes) => `Com ${or(seats)} pessoas: ${changes}`,
};

export const about: Words['about'] = {
  set: 'A maior carroça',
  target: 'Pontos para vencer; 0 é uma rodada',
  rounds: 'O máximo de rodadas',
  hand: 'Pedras por pessoa: um número ou all',
  teams: 'Jogar em duplas',
  lead: 'Quem sai primeiro',
  nextLead: 'Quem sai nas outras rodadas',
  branching: 'Quais carroças abrem pontas',
  draws: 'Quanto compra quem não tem jogada',
  freeDraw: 'Comprar mesmo tendo jogada',
  reserve: 'Pedras que ficam no dorme',
  blockWinner: 'Quem vence o jogo fechado',
  blockTie: 'O desempate do jogo fechado',
  award: 'O que marca quem vence a rodada',
  doubleBlank: 'Quanto custa ficar com o 0-0',
  capicua: 'Bônus por bater nas duas pontas',
  passBonus: 'Bônus por fazer todo mundo passar',
  sixLove: 'Quem sai do zero zera o placar',
  chain: 'Jogar uma sequência na primeira vez',
  ...blockGames.about,
  entry: 'O mínimo para abrir o placar',
  roundPoints: 'Pontos por vencer uma rodada',
};

export const calls: Words['calls'] = {
  capicua: { term: 'capicua', cheer: 'Capicua!' },
  chuchazo: { term: 'chuchazo', cheer: 'Chuchazo!' },
  key: { term: 'chave', cheer: 'Chave!' },
  carroca: { term: 'carroça', cheer: 'Carroça!' },
  laELo: { term: 'lá-e-lô', cheer: 'Lá-e-lô!' },
  cruzada: { term: 'cruzada', cheer: 'Cruzada!' },
};

export const passPoints: Words['passPoints'] = {
  passBonus: (name, bonus) => `Passe geral: +${bonus} para ${name}`,
  openingPass: (name, bonus) => `Passe na saída: +${bonus} para ${name}`,
  thirdPassFine: (name, fine) => `Terceiro passe seguido: multa de ${fine} para ${name}`,
  allPassFine: (name, fine) => `Passe geral: multa de ${fine} por pessoa para ${name}`,
  noDouble: (name, fine) => `Sem carroça para sair: multa de ${fine} para ${name}`,
};

export const houseRules: Words['houseRules'] = {
  leftOut: (left, why) => `De fora: ${and(left)}, porque ${why}.`,
  because: {
    'no-draws': 'ninguém compra neste jogo',
    'no-boneyard': (seats) => `não sobra pedra para comprar com ${seats} pessoas`,
    'one-round': 'uma rodada decide este jogo',
    'no-teams': 'este jogo não tem duplas',
    unused: 'isso não muda nada neste jogo',
    'big-hands': 'as mãos têm mais de dez pedras',
  },
  warnings: {
    'no-boneyard': (seats) =>
      `Com ${seats} pessoas não sobra pedra para comprar, então quem não tem jogada passa. Com \`hand\` menor, sobram algumas.`,
    'wins-at-once': (rule) =>
      `${rule} já alcança a meta, então o primeiro bônus desses vence a partida. Diminua o bônus ou aumente \`target\`.`,
  },
  unknown: (name) => `Não existe a regra da casa “${name}”.`,
  likely: (option) => `Você quis dizer ${option}?`,
  seeList: 'Escolha uma na lista que `house` mostra enquanto você digita.',
  noValue: (option, values) => `${option} precisa de um valor: ${or(values)}.`,
  twoValues: (option) => `${option} tem dois valores diferentes. Deixe só um.`,
  ways: {
    add: (house) => `Acrescente ${house}.`,
    without: (house) => `Para jogar sem isso, use ${house}.`,
  },
  dropped: (house) => `Saiu com a troca de jogo: ${house}.`,
  unplayable: (house) => `De fora, porque não dá para jogar com o resto: ${house}.`,
  typed: { yes: 'sim, ligada', no: 'não', and: 'e' },
};

export const editor: Words['editor'] = {
  title: (game) => `Regras da casa: ${game}`,
  choose: 'Escolha uma regra para mudar',
  off: 'Desligada',
  other: (command) => `Para outro número, digite ${command}`,
  usual: 'O de costume na mesa',
  changeToo: 'Mudar isso também',
  reset: 'Restaurar tudo',
  hostOnly: (host) => `Só quem organiza, ${host}, pode mudar as regras.`,
  dealt: 'O jogo já começou, então as regras não mudam mais.',
};
