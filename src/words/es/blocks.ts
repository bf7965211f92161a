import type { Words } from '../en/index.ts';

export const blocks: Words['blocks'] = {
  byHost: {
    user: 'Quien aloja este bot te bloqueó. Aún puedes borrar tus datos.',
    server: 'Quien aloja este bot bloqueó este servidor. Aún puedes borrar tus datos.',
  },
  noSeat: {
    host: (who) => `${who} no puede jugar: quien aloja este bot bloqueó su cuenta.`,
    moderator: (who) =>
      `${who} no puede jugar en las mesas de este servidor: la moderación bloqueó su cuenta.`,
  },
  stays: 'Tu bloqueo sigue, y solo guarda tu ID.',
  commands: {
    block: 'Impide que alguien juegue en las mesas de este servidor',
    unblock: 'Deja que alguien vuelva a las mesas de este servidor',
    player: 'Omítelo para ver la lista de bloqueos',
  },
  ask: (who) =>
    `¿Bloquear a ${who} en las mesas de este servidor? Sale ahora de toda mesa, fila o torneo, y no recupera ese asiento. Sus resultados anteriores quedan, y aún puede jugar en solitario.`,
  done: (who) =>
    `Bloqueaste a ${who} en las mesas de este servidor. \`/domino-admin unblock\` lo deshace.`,
  lifted: (who) => `Quitaste el bloqueo de ${who} en las mesas de este servidor.`,
  notBlocked: (who) => `La moderación de aquí no bloqueó a ${who}.`,
  list: (count, latest) =>
    `Bloqueos en las mesas de este servidor: ${count}. Los más recientes primero: ${latest}`,
  nobody: 'No hay bloqueos en las mesas de este servidor.',
  bot: 'Los bots no pueden jugar, así que no hace falta bloquearlos.',
  full: (most) =>
    `Se puede bloquear a ${most} personas como máximo. Quita antes un bloqueo con \`/domino-admin unblock\`.`,
};
