import type { Words } from '../en/index.ts';
import { or } from './grammar.ts';

export const admin: Words['admin'] = {
  title: 'Dominó neste servidor',
  open: 'Configurações',
  choose: 'Mudar uma configuração…',
  anyChannel: 'Qualquer canal',
  addChannel: 'Pôr um canal na lista…',
  removeChannel: 'Tirar um canal da lista…',
  automatic: 'Automático',
  zone: {
    command: 'Definir o fuso horário em que viram os dias e meses deste servidor',
    option: 'Uma cidade, como São Paulo ou Lisboa',
    present: (zone, time) => `${zone}. Hora atual: ${time}`,
    sets: 'O problema do dia, os meses, as temporadas e os horários dos torneios seguem esse fuso. Mudá-lo não encerra nenhuma sequência.',
    region: 'Escolha uma região…',
    city: 'Escolha uma cidade com o seu horário…',
    unknown: (text) =>
      `“${text}” não indica exatamente um fuso horário. Digite uma cidade grande perto de você e escolha-a na lista.`,
  },
  labels: {
    zone: 'Fuso horário',
    game: 'Jogo',
    clock: 'Relógio',
    thread: 'Tópicos',
    language: 'Idioma',
    channels: 'Canais',
  },
  threads: { yes: 'Sempre', no: 'Nunca', auto: 'Partidas lentas' },
  saved: 'Salvo. Vale para as próximas mesas.',
  game: (game) => `Jogo padrão: ${game}`,
  clock: (clock) => `Relógio padrão: ${clock}`,
  thread: {
    yes: 'Cada partida ganha um tópico próprio.',
    no: 'As partidas são jogadas no canal.',
    auto: 'Só as partidas lentas ganham um tópico.',
  },
  channels: (channels) =>
    channels.length > 0
      ? `Dá para abrir mesas em ${or(channels)}.`
      : 'Dá para abrir mesas em qualquer canal.',
  tooManyChannels: (most) => `Cabem no máximo ${most} canais na lista. Tire um antes.`,
  openersLanguage: 'o de quem abre a mesa',
  language: (language) => `Idioma das mensagens públicas: ${language}`,
  voidAsk: (match) =>
    `Anular esta partida e desfazer as vitórias e as mudanças de rating?\n${match}`,
  voided: 'A partida foi anulada, e os efeitos dela foram desfeitos.',
  notVoided: {
    'not-found': 'Não há registro dessa partida. Escolha uma da lista.',
    'already-void': 'Essa partida já foi anulada.',
    'not-counted': 'Essa partida não contou, então não há nada para desfazer.',
    'past-season': 'Essa partida é de uma temporada encerrada.',
  },
  seasonAsk:
    'Começar uma nova temporada? Os rankings deste servidor e seus ratings recomeçam; as carreiras continuam. Não dá para desfazer.',
  seasonStarted: (n) => `Começou a temporada ${n}.`,
  options: {
    match: 'Busque por pessoa, jogo, placar ou data',
    matchesOf: 'Buscar só nas partidas desta pessoa',
    player: 'Busque pelo nome; também acha quem já saiu',
  },
  unlist: {
    description: 'Tire alguém dos rankings',
    done: (name) =>
      `${name} está fora de todos os rankings, inclusive nas próximas temporadas. Ainda pode jogar, e os resultados continuam valendo: \`/domino-admin void\` anula uma partida, e \`/domino-admin relist\` desfaz isto.`,
    unchanged: 'Essa pessoa já está fora dos rankings.',
  },
  relist: {
    description: 'Devolva alguém aos rankings',
    done: (name) => `${name} voltou aos rankings.`,
    unchanged: 'Essa pessoa não foi tirada dos rankings.',
  },
  noSuchPlayer: 'Não achei uma única pessoa com esse nome nos registros. Escolha uma da lista.',
  tooManyUnlisted: (most) =>
    `No máximo ${most} pessoas podem ficar fora dos rankings. Antes, devolva uma com \`/domino-admin relist\`.`,
};
