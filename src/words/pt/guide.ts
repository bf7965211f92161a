import type { Words } from '../en/index.ts';
import { count, points } from './grammar.ts';

export const guide: Words['guide'] = {
  title: (game) => `Como jogar: ${game}`,
  basics: 'Cada pedra tem duas metades, marcadas com pintas. Só você vê as suas pedras.',
  boneyard: 'As que sobram ficam viradas no monte, ou dorme.',
  turn: 'Na sua vez',
  win: 'Como vencer',
  race: (target) => `Vence quem chegar a ${points(target)}.`,
  aim: {
    round: 'Bata: jogue todas as suas pedras primeiro.',
    points: 'Pontua quem bate, jogando a última pedra.',
    penalty: 'Livre-se das suas pedras: as que sobram contam contra você.',
    ends: 'Marque com as pontas durante o jogo, e também ao bater.',
  },
  steps: {
    ends: 'Os círculos dourados mostram onde jogar',
    sum: (working) => `A soma das pontas: ${working}`,
    tiles: 'As pedras claras servem. Toque em uma',
    out: 'Acabe com as suas pedras primeiro',
  },
  you: 'Você',
  rival: 'Rival',
};

export const moves: Words['moves'] = {
  title: (round) => `${round} até aqui`,
  laid: (each) => `Cada número aparece em ${each} pedras`,
  number: 'Número',
  down: 'Na mesa',
  passes: 'Passes',
  noPasses: 'Ninguém passou.',
  drewSince: 'comprou depois',
  over: 'Esta partida acabou. **Rever**, abaixo do resultado, mostra todas as jogadas.',
  earlier: (n) => `${count(n, 'jogada anterior', 'jogadas anteriores')}: veja em **Jogadas**.`,
};

export const fair: Words['fair'] = {
  sealed:
    'A ordem das pedras em toda a partida vem de uma única chave aleatória, sorteada quando a mesa abriu. Esta é a impressão digital da chave. Nenhuma outra tem a mesma, então ninguém muda a ordem sem que se perceba.',
  fingerprint: 'Impressão digital (SHA-256)',
  later:
    'Para conferir as mãos, copie-a agora. Quando a partida acabar, **Jogo limpo** mostra também a chave.',
  opened:
    'A ordem das pedras veio desta chave. Se você copiou antes a mesma impressão digital, nada mudou.',
  unproven:
    'Sem essa cópia, nada prova que ela foi sorteada antes. Se as pedras saem na hora, não há cópia.',
  key: 'Chave',
  check: (command) =>
    `Para conferir todas as mãos, toque em **Baixar** e rode ${command} no arquivo.`,
};

export const more: Words['more'] = {
  on: 'ligado',
  off: 'desligado',
  does: {
    textOnly: 'palavras em vez de imagem, em todas as suas partidas aqui.',
    askFirst: 'confirme cada pedra, em todas as suas partidas aqui.',
    autoPlay: 'as jogadas forçadas saem sozinhas, nesta mesa.',
  },
  autoPlayDelay:
    'Se a pressa revelar suas pedras, há menção e a jogada sai após uma espera aleatória.',
};
