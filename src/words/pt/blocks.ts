import type { Words } from '../en/index.ts';

export const blocks: Words['blocks'] = {
  byHost: {
    user: 'Quem hospeda este bot bloqueou você. Você ainda pode apagar seus dados.',
    server: 'Quem hospeda este bot bloqueou este servidor. Você ainda pode apagar seus dados.',
  },
  noSeat: {
    host: (who) => `${who} não pode jogar: quem hospeda este bot bloqueou essa conta.`,
    moderator: (who) =>
      `${who} não pode jogar nas mesas deste servidor: a moderação bloqueou essa conta.`,
  },
  stays: 'Seu bloqueio continua, e guarda só o seu ID.',
  commands: {
    block: 'Impeça alguém de jogar nas mesas deste servidor',
    unblock: 'Deixe alguém voltar às mesas deste servidor',
    player: 'Deixe em branco para ver a lista de bloqueios',
  },
  ask: (who) =>
    `Bloquear ${who} nas mesas deste servidor? A pessoa sai agora de qualquer mesa, fila ou torneio, e não recupera esse lugar. Os resultados anteriores ficam, e ela ainda pode jogar solo.`,
  done: (who) =>
    `Você bloqueou ${who} nas mesas deste servidor. \`/domino-admin unblock\` desfaz isso.`,
  lifted: (who) => `Você desbloqueou ${who} nas mesas deste servidor.`,
  notBlocked: (who) => `A moderação daqui não bloqueou ${who}.`,
  list: (count, latest) =>
    `Bloqueios nas mesas deste servidor: ${count}. Mais recentes primeiro: ${latest}`,
  nobody: 'Não há bloqueios nas mesas deste servidor.',
  bot: 'Bots não podem jogar, então não precisam de bloqueio.',
  full: (most) =>
    `Dá para bloquear no máximo ${most} pessoas. Antes, desbloqueie uma com \`/domino-admin unblock\`.`,
};
