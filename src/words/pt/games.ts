import type { Words } from '../en/index.ts';
import { or } from './grammar.ts';

export const games: Words['games'] = {
  likely: 'brazilian',
  families: {
    plain: 'Clássicos, Europa',
    latin: 'Duplas, América Latina',
    jamaica: 'Sem compra, Jamaica',
    fives: 'Cincos, EUA e Reino Unido',
    family: 'Para a família, EUA',
    twists: 'Variantes antigas, Europa',
  },
  aliases: {
    classic: 'comum, normal, tradicional',
    dutch: 'Holanda, Países Baixos',
    block: 'bloqueio, sem comprar',
    draw: 'monte, burrinho, de comprar',
    partnership: 'duplas, parceria, parceirado, venezuelano',
    'puerto-rican': 'Porto Rico',
    cuban: 'Cuba, duplo nove',
    dominican: 'República Dominicana',
    brazilian: 'Brasil, pernambucano, nordestino, batida, buchuda, lá-e-lô, seis pontos',
    jamaican: 'Jamaica, seis a zero',
    'cut-throat': 'individual, todos contra todos, Caribe',
    french: 'cruz',
    'all-fives': 'ponta de cinco, acriano, quatro pontas, 4 pontas, múltiplos de cinco',
    bones: 'ossos, casas',
    muggins: 'cincos em linha',
    'five-up': 'cinco acima, São Francisco',
    'fives-and-threes': '5 e 3, inglês',
    'mexican-train': 'dominó mexicano, trens, trenzinho',
    'chicken-foot': 'pata de galinha',
    bergen: 'pontas iguais',
    matador: 'russo, soma sete',
  },
  title: 'Qual jogo?',
  all: 'Todos os jogos',
  other: 'Ler as regras de outro jogo',
  start: 'Para jogar, escolha um nos **Ajustes** da mesa.',
  hint: (game) => `Muita gente joga o ${game}: veja em **Ajustes**.`,
  unknown: (text) =>
    `Não conheço o jogo “${text}”. Escolha um da lista enquanto digita, ou veja \`/domino rules\`.`,
  unknownClock: 'Escolha um dos relógios sugeridos.',
  ambiguous: (text, names) =>
    `“${text}” pode ser ${or(names)}. Escolha um da lista enquanto digita.`,
};
