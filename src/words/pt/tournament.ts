import { DAY_MS } from '../../base/clock.ts';
import type { Words } from '../en/index.ts';
import type { tournamentButtons as english } from '../en/tournament.ts';
import { agree, and, count, span } from './grammar.ts';

type Said = Words['tournament'];

export const tournamentButtons: typeof english = {
  enter: 'Participar',
  withdraw: 'Desistir',
  begin: 'Começar',
  checkIn: 'Estou aqui',
  myTable: 'Minha mesa',
  standings: 'Tabela',
  results: 'Resultados',
  tournament: 'Torneio',
  howItWorks: 'Como funciona',
  findPartner: 'Buscar dupla',
  organise: 'Organizar',
  pause: 'Pausar',
  resume: 'Retomar',
  callOff: 'Cancelar torneio',
};

const signUp: Said['signUp'] = {
  starts: (time, when) => `Começa em ${time} (${when}).`,
  enter: 'Toque em **Participar** para jogar.',
  full: 'Está lotado. Abre vaga se alguém desistir.',
  pairs: 'Depois sua dupla escolhe você no menu. Quem sobrar eu junto em duplas.',
  entered: (people, most) => `Participantes (${people} de ${most})`,
  more: (others) => `e mais ${others}`,
  awaited: '⏳ ainda não respondeu à chamada.',
  organiser: (mention) => `${mention} pode **Começar** antes.`,
  manager: 'Quem gerencia o servidor pode **Começar** antes.',
  computers: (fewest) => `Com menos de ${fewest} inscrições, os robôs completam.`,
  weekly: 'Acontece toda semana.',
  partnerMenu: 'Fazer dupla com…',
  checkIn: (mentions, when) =>
    `${mentions}\nO torneio começa ${when}. Toque em **Estou aqui**, ou você fica sem mesa.`,
};

const standings: Said['standings'] = {
  title: 'Tabela',
  final: 'Tabela final',
  beforeKnockout: 'Antes do mata-mata',
  columns: { wins: 'Vit.', margin: 'Saldo', points: 'Pontos', opponents: 'Rivais' },
  order: 'Desempata a próxima coluna (em dourado) e depois o sorteio.',
  byKnockout: 'O mata-mata definiu o topo. Os números são de antes dele.',
  opponents: 'Saldo: pontos pró menos contra. Rivais: vitórias deles.',
  row: (rank, name, wins, margin) =>
    `${rank}. ${name}: ${count(wins, 'vitória', 'vitórias')}, ${margin}.`,
  ahead: (name, other, by) => `${name} e ${other} empatam em vitórias, então ${by}.`,
  by: {
    margin: 'o saldo decide',
    points: 'com o mesmo saldo os pontos decidem',
    opponents: 'com os mesmos pontos valem as vitórias dos rivais',
    lot: 'com tudo igual vale o sorteio',
  },
  yours: (rank, entrants) => `Você está na posição ${rank} de ${entrants}.`,
  champion: (name) => `Título para ${name}`,
};

const rules: Said['rules'] = {
  pairing: {
    singles:
      'A cada etapa você enfrenta alguém novo com vitórias parecidas. Perder não elimina ninguém.',
    pairs:
      'A cada etapa vocês enfrentam uma dupla nova com vitórias parecidas. Um robô joga pelo parceiro que faltar.',
    rotating:
      'A cada etapa você troca de dupla e pontua por conta própria. Robôs ocupam os lugares vagos, e essas mesas não valem rating.',
  },
  ready: (ms) =>
    `Eu marco você no tópico da sua mesa. Toque em **Pronto** em até ${span(ms)}, ou perde por W.O. e fica de fora até voltar.`,
  time: 'Quando o tempo acaba, a rodada vai até o fim e vence quem está na frente. No empate joga-se mais uma, e depois há sorteio.',
  ranking:
    'Valem as vitórias, depois o saldo, os pontos, as vitórias dos rivais e o sorteio. O que passa da meta não conta.',
  unplayed: (margin) => `Folga ou W.O. é vitória por ${margin}.`,
  late: 'Dá para entrar até começar a metade das etapas.',
  knockout:
    'Se ninguém vence uma semifinal, avança quem fez a melhor campanha. Se ninguém vence a final, o título fica vago.',
};

const own: Said['own'] = {
  notEntered: 'Você não está neste torneio. Toque em **Participar** para entrar.',
  entered: (when) => `Inscrição feita. A chamada abre ${when}, e aí eu marco você.`,
  checkedIn: (when) => `Você está dentro. Começa no máximo ${when}, e eu marco você na sua mesa.`,
  table: (thread) => `Sua mesa está em ${thread}.`,
  opening: 'Sua mesa já vai abrir. Eu marco você lá.',
  bye: {
    swiss: 'Você folga nesta etapa, o que conta como vitória.',
    knockout: 'Com a melhor campanha, você vai direto para a final.',
  },
  waiting: 'Você não tem partida agora. Eu marco você se houver outra.',
  from: (sitting) => `Você joga a partir de: ${sitting}. Eu marco você na sua mesa.`,
  done: 'Você não tem mais partidas. **Tabela** mostra como você foi.',
  away: 'Você está de fora. Toque em **Voltei** para ter mesa de novo.',
  withdrawn: 'Você desistiu. Seus resultados ficam, e uma partida já aberta ainda conta.',
  partner: (name) => `Sua dupla é ${name}.`,
  seeking: 'Sua dupla pode escolher você no menu. Senão, eu arranjo alguém ou um robô.',
  alone: 'Sua dupla saiu, então um robô fica com esse lugar.',
  noPartner: 'Um robô joga pela sua dupla. **Buscar dupla** oferece esse lugar a qualquer pessoa.',
};

const organiser: Said['organiser'] = {
  intro: 'O torneio anda sozinho. Aqui você pode intervir.',
  help: 'Uma pausa segura a próxima etapa por até uma hora; as mesas abertas continuam.',
  removeMenu: 'Tirar alguém…',
  removed: (name) => `${name} está fora e não terá mais mesa.`,
  paused: 'Em pausa. Toque em **Retomar** para seguir.',
  resumed: 'O torneio continua.',
  callOff: 'Cancelar o torneio? As mesas abertas fecham, e ninguém leva o título.',
  endsRepeat: 'Ele também deixa de se repetir.',
};

const settings: Said['settings'] = {
  startMenu: 'Mudar o horário…',
  wait: (ms) => (ms < DAY_MS ? span(ms) : count(ms / DAY_MS, 'dia', 'dias')),
  later: (wait) => `${wait} depois`,
  earlier: (wait) => `${wait} antes`,
  settingMenu: 'Mudar um ajuste…',
  names: {
    rules: 'Jogo',
    format: 'Formato',
    target: 'Meta',
    sittings: 'Etapas',
    minutes: 'Tempo por partida',
    knockout: 'Mata-mata',
    weekly: 'Repetição',
  },
  pick: (setting) => `${setting}: escolha…`,
  noKnockout: 'Sem mata-mata',
  once: 'Acontece uma vez só.',
  help: 'Para outro horário ou número, digite aqui `/domino tournament` com essa opção.',
  confirm: '**Confirmar** muda o torneio deste canal e avisa os inscritos, que continuam nele.',
  splitsPairs: 'As duplas são desfeitas.',
  needsCheckIn: 'Haverá chamada para o novo horário.',
  everyWeek: 'As próximas semanas também mudam.',
  saved: 'O torneio foi alterado.',
};

const news: Said['news'] = {
  moved: 'O torneio mudou de horário.',
  changed: 'Os ajustes do torneio mudaram.',
  stillIn: 'Sua inscrição continua valendo.',
  partnerLeft: 'Sua dupla saiu do torneio. **Minha mesa** mostra como você segue.',
  title: 'A moderação anulou uma partida, e isso muda o título do torneio.',
};

const voiding: Said['voiding'] = {
  recounts: 'A tabela do torneio será recalculada.',
  keeps: (name) => `O título continua com ${name}.`,
  takes: (name) => `O título do torneio deixará de ser de ${name}.`,
  gives: (name) => `O título irá para ${name}.`,
  passes: (from, to) => `O título passará de ${from} para ${to}.`,
  vacates: 'Ninguém ficará com o título.',
};

const refusals: Said['refusals'] = {
  gone: 'Esse torneio não está mais guardado.',
  over: 'Esse torneio já acabou.',
  full: 'Este torneio está lotado. Fique à vontade para assistir.',
  'entry-closed':
    'As inscrições fecharam, pois metade das etapas já começou. Fique à vontade para assistir.',
  removed: 'Quem organiza tirou você deste torneio.',
  elsewhere: 'Você já joga outro torneio neste servidor. Desista dele primeiro.',
  'not-entered': 'Você não está neste torneio.',
  'not-asked': 'Esse pedido não vale mais.',
  'partner-taken': 'Esse lugar não está mais livre. Escolha outro ou toque em **Participar**.',
  'has-partner': 'Você já tem dupla ou algum resultado, então não pode trocar.',
  'nobody-entered':
    'Ainda não há ninguém. Toque antes em **Participar**; os robôs completam o resto.',
  'under-way': 'Essa etapa já começou.',
  begun: 'O torneio já começou: o horário e os ajustes não mudam mais.',
  'start-passed': 'Esse horário já passou. Escolha um mais tarde.',
  'moved-too-often':
    'Ele foi adiado vezes demais durante a chamada. Comece dentro de uma hora, ou cancele.',
  'not-organiser': 'Só quem organiza, ou quem tem Gerenciar servidor, pode fazer isso.',
  'too-many': 'Não cabem mais torneios neste servidor. Tente quando algum terminar.',
  'unsuitable-game':
    'Um torneio precisa de dois lados jogando até uma meta de pontos, sem six-love. Escolha outras `rules`.',
  'unsuitable-format':
    'Este jogo não aceita esse formato ou essa meta. Mude `format`, `target` ou `rules`.',
  'rotating-knockout':
    'O mata-mata precisa de lados fixos. Escolha `format:pairs` ou `format:singles`, ou tire `knockout`.',
};

export const tournament: Said = {
  command: 'Abre inscrições para um torneio',
  asks: {
    begin: (names) =>
      `Começar agora? ${and(names)} não ${agree(names.length, 'confirmou', 'confirmaram')} presença e não ${agree(names.length, 'terá', 'terão')} mesa na primeira etapa.`,
    begun: 'O torneio começou.',
    others: (n) => `mais ${n}`,
    remove: (name) =>
      `Tirar ${name} deste torneio? A pessoa perde o lugar e não pode se inscrever de novo.`,
  },
  options: {
    target: 'Pontos para vencer',
    format: 'Quem joga com quem',
    sittings: 'Partidas por pessoa',
    minutes: 'Tempo por partida (20)',
    startsIn: 'Como 45m, 3d, 20:00 ou sexta 20:00 (10m)',
    knockout: 'Quantos vão ao mata-mata',
    weekly: 'Repetir toda semana',
  },
  badDelay: (text) =>
    `Não entendi “${text}” como um início daqui a 1 minuto a 28 dias. Tente \`45m\`, \`3d 4h\` ou \`20:00\`.`,
  noThreads:
    'Um torneio precisa de um tópico por mesa, ou seja, de um canal de texto num servidor que me adicionou.',
  lacks: (permissions) =>
    `Um torneio precisa de um tópico por mesa, e aqui me falta ${and(permissions)}. Peça à moderação ou use outro canal.`,
  channelTaken:
    'Este canal já tem um torneio, que publiquei de novo. Um segundo precisa de outro canal.',
  title: (game) => `Torneio: ${game}`,
  formats: { singles: 'Individual', pairs: 'Duplas fixas', rotating: 'Duplas em rodízio' },
  sittings: (sittings) => count(sittings, 'etapa', 'etapas'),
  someSittings: 'De 3 a 5 etapas',
  knockoutOf: (size) => `Depois, mata-mata entre ${size}`,
  timeLimit: (ms) => `${span(ms)} por partida`,
  stages: {
    swiss: (sitting, sittings) => `Etapa ${sitting} de ${sittings}`,
    knockout: 'Mata-mata',
    'semi-final': 'Semifinais',
    final: 'Final',
  },
  table: (table) => `Mesa ${table}`,
  computer: 'Robô',
  left: (name) => `${name} (saiu)`,
  footer: (channel) => `A tabela do torneio está em ${channel}.`,
  held: (when) => `Alguém ainda joga em outra mesa. Começamos ${when}, no máximo.`,
  asksToPair: (mention, name) => `${mention}: ${name} quer formar dupla com você no torneio.`,
  paused: (when) => `Pausado pela organização. Continua no máximo ${when}.`,
  live: {
    next: (when) => `começa ${when}`,
    opening: 'abrindo as mesas',
    playing: (tables) => `${count(tables, 'mesa', 'mesas')} em jogo`,
    pausing: 'Haverá uma pausa depois desta etapa.',
    refused:
      'Não consigo abrir uma mesa. Vejam se posso criar tópicos aqui; vou tentar por 10 minutos.',
  },
  pairings: {
    versus: (first, second) => `${first} × ${second}`,
    bye: {
      swiss: (name) => `${name}: folga, conta como vitória`,
      knockout: (name) => `${name}: vai direto para a final`,
    },
    forfeit: 'W.O.',
    bothLose: 'os dois perdem',
    lot: 'no sorteio',
    voided: 'anulada',
    go: 'Vá até sua mesa e toque em **Pronto**.',
    unrated: 'Mesas com robô não valem rating.',
    missed: (mentions) =>
      `${mentions}\nQuem falta à partida, sai dela ou ainda joga em outra mesa fica de fora. Toque em **Voltei** para continuar.`,
  },
  champion: {
    ribbon: { one: 'Primeiro lugar', pair: 'Dupla campeã' },
    none: 'Título vago: ele precisa ser ganho na mesa.',
    computer: 'Título vago: um robô ficou em primeiro.',
    record: (wins, matches) => `Vitórias: ${wins} de ${matches}`,
    people: (people) => count(people, 'participante', 'participantes'),
  },
  hall: { columns: ['Data', 'Jogadores'] },
  cancelled: {
    organiser: 'O torneio foi cancelado por quem o organiza ou gerencia o servidor.',
    'too-few': 'O torneio foi cancelado: na hora de começar não havia nem duas pessoas.',
    'nobody-came':
      'O torneio foi cancelado: nenhuma partida jogada teve vencedor, ou não sobrou ninguém.',
    'no-threads':
      'O torneio foi cancelado: não consegui abrir as mesas. Vejam se posso criar tópicos aqui.',
    'channel-gone': 'O torneio foi cancelado: perdi o acesso ao canal dele.',
  },
  signUp,
  standings,
  rules,
  own,
  organiser,
  settings,
  news,
  voiding,
  refusals,
};
