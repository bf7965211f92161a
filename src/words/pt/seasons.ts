import type { Words } from '../en/index.ts';
import { agree, and, count } from './grammar.ts';

const onlyInServers =
  'Temporadas e torneios só existem em servidores. **Meses** mostra quem liderou esta conversa em cada mês.';

export const seasons: Words['seasons'] = {
  commands: {
    fame: 'Hall da fama',
    against: 'Comparar com',
    seasons: 'Se a temporada termina sozinha todo mês',
    monthly: 'Encerrar todo mês e anunciar neste canal quem venceu',
  },
  hall: 'Hall da fama',
  pages: { seasons: 'Temporadas', months: 'Meses', tournaments: 'Torneios' },
  empty: {
    tournaments: 'Ninguém venceu um torneio ainda. `/domino tournament` abre um.',
    seasons:
      'Ninguém venceu uma temporada ainda. A moderação encerra uma com `/domino-admin new-season`.',
    months: 'Ninguém venceu um mês ainda.',
  },
  season: 'Temp.',
  month: 'Mês',
  ended: (date) => `até ${date}`,
  noChampion: 'Título vago',
  open: 'Ver a classificação final',
  final: 'Classificação final',
  gone: 'Isso não está mais registrado.',
  over: (season) => `Acabou a temporada ${season}`,
  champions: (names) => `${and(names)} ${agree(names.length, 'leva', 'dividem')} o título!`,
  announcedIn: (channel) => `Vou anunciar quem venceu em ${channel}.`,
  begun: (season) => `Começou a temporada ${season}, com rankings novos.`,
  ends: { monthly: 'Mensais', manual: 'Encerradas à mão' },
  manual: (season) => `A temporada ${season} continua até a moderação encerrá-la.`,
  monthly: (season, date, channel) =>
    `As temporadas terminam todo mês, com um anúncio em ${channel}. A temporada ${season} termina em ${date}.`,
  missed:
    'Talvez o último anúncio não tenha saído. Para mudá-lo de lugar, use `/domino-admin seasons` em um canal onde eu possa escrever.',
  cannotPost: (permissions) =>
    `Sem ${and(permissions)} não posso escrever aqui, então nada mudou. Dê a permissão, ou use o comando em outro canal.`,
  pairs: 'Duplas',
  noPairs: 'Ainda não há duplas aqui. Termine uma partida de dois contra dois, sem robôs.',
  headToHead: 'Confronto direto',
  versus: (name, other) => `${name} contra ${other}`,
  winsAgainst: 'Vitórias entre si',
  days: (days) => `${days} dias`,
  lastDays: (days) => `Últimos ${days} dias`,
  ties: (ties) => count(ties, 'empate', 'empates'),
  together: (wins, games) => `Em dupla nesta temporada: venceram ${wins} de ${games}`,
  latest: 'Últimas partidas',
  neverMet: (name, other, days) =>
    `${name} e ${other} não se enfrentaram valendo rating nesta temporada nem nos últimos ${days} dias.`,
  samePlayer: 'Escolha duas pessoas diferentes: uma em `player` e outra em `against`.',
  inChat: { empty: { seasons: onlyInServers, tournaments: onlyInServers } },
};

export const championRole: Words['championRole'] = {
  command: 'Um cargo para quem venceu a última temporada',
  option: 'Um cargo sem permissões. Omita para desligar',
  label: 'Cargo de campeão',
  choose: 'Escolha um cargo…',
  none: 'Vencer a temporada não dá cargo.',
  is: (role) => `Quem venceu a última temporada fica com ${role}.`,
  saved: 'Ele muda de mãos quando a temporada termina. Se falhar, aviso neste canal.',
  askUnseen: (role) =>
    `Há canais ocultos para mim, então não consigo verificar o que ${role} pode fazer neles. Confirme só se ninguém puder ler nem gerenciar um canal da moderação com esse cargo.`,
  notSaved: 'Nada foi alterado.',
  pickerLacks: 'Para escolher um cargo, você precisa da permissão Gerenciar cargos.',
  abovePicker: 'Esse cargo não está abaixo do seu cargo mais alto. Escolha um mais baixo.',
  unreachable: 'O Discord não respondeu sobre o cargo. Tente de novo em um minuto.',
  grant: (link) => `Conceda nas configurações de cargos do servidor, ou por [este link](${link}).`,
  failed: {
    give: (role, name) => `Não consegui dar ${role} a ${name}.`,
    take: (role, name) => `Não consegui tirar ${role} de ${name}.`,
  },
  pending: {
    give: 'Quem venceu não o recebeu.',
    take: 'Alguém que venceu antes ainda tem o cargo.',
  },
  retry:
    'Resolvido isso, a moderação pode escolher o cargo de novo com `/domino-admin champion-role`.',
  reasons: {
    deleted: 'O cargo foi excluído.',
    everyone: 'Todo mundo já tem esse cargo. Crie um só para o título.',
    managed: 'Esse cargo é de um bot ou de uma integração. Crie um só para o título.',
    powers: 'Esse cargo tem poderes que os outros membros não têm. Use um sem permissões.',
    unseen: 'Não consigo verificar esse cargo nos canais ocultos para mim.',
    'above-bot':
      'Esse cargo não está abaixo do meu. Arraste-o para baixo nas configurações de cargos.',
    'no-permission': 'Não tenho a permissão Gerenciar cargos.',
    'two-factor':
      'Este servidor exige autenticação de dois fatores, e a conta de quem me hospeda não tem.',
    left: 'Essa pessoa saiu do servidor.',
    refused: 'O Discord recusou. Confira se sou membro daqui e tenho Gerenciar cargos.',
  },
};
