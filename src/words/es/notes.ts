import type { Words } from '../en/index.ts';

export const notes: Words['notes'] = {
  leftLobby: 'Dejaste la mesa.',
  leftMatch: 'Dejaste la mesa y una máquina juega tus fichas. Con `/domino join` las recuperas.',
  ended: 'La mesa está cerrada.',
  soloEnded: 'Tu partida en solitario terminó. `/domino solo` empieza otra.',
  below: 'Continúa más abajo.',
  pictureComing: '⏳ Actualizando la imagen…',
  cancelled: 'No se cambió nada.',
  games: 'Tus mesas',
  noGames: 'No estás en ninguna mesa de este servidor. `/domino start` abre una.',
  inLobby: 'aún sin repartir',
  more: (n) => `… y ${n} más`,
  forgetAsk: [
    '¿Borrar todos tus datos de este servidor? No se puede deshacer. Pierdes:',
    '- tu rating, estadísticas, parejas e historial',
    '- tu partida en solitario, los rivales vencidos y tu racha diaria',
    '- tus retos y tus ajustes personales',
    '- tu lugar en filas y torneos, y el rol de campeón si lo tienes',
    '- tu puesto en cualquier mesa: en una partida cuenta como abandono',
    'Las partidas y los títulos pasados quedan, sin tu nombre.',
  ].join('\n'),
  forgotten: 'Se borraron tus datos de este servidor.',
  help: (days, alone, club) =>
    [
      '## Dominó',
      '1. `/domino start` abre una mesa. Quien quiera jugar pulsa **Sentarme**; si no hay nadie más, pulsa **Añadir máquina**.',
      '2. Quien organiza pulsa **Repartir**. Tus fichas llegan en un mensaje que solo ves tú.',
      '3. Toca una ficha para ponerla. El pase es automático. Si pierdes de vista tus fichas, pulsa **Mis fichas**.',
      '',
      `- A solas: \`/domino learn\` te enseña en dos minutos, \`solo\` reparte contra una máquina${alone}.`,
      '- Con otra persona: `/domino challenge`.',
      `- En un club: \`/domino next\` te pone en la cola, \`tournament\` organiza un torneo${club} y \`fame\`, el palmarés.`,
      '',
      '`/domino play`, `draw`, `hand` y `board` hacen lo mismo por escrito. `/domino auto` hace por ti las jugadas obligadas.',
      '`/domino rules` explica los juegos, y las opciones de `/domino start` fijan las reglas de la casa.',
      '`/domino leave` cede tu puesto a una máquina, y `/domino end` termina la partida si toda la mesa acepta.',
      '`/domino games`, `leaderboard`, `stats` y `history` muestran cómo te va.',
      '### Privacidad',
      `Guardo tu ID y tu nombre de Discord con tus partidas y tu rating, por separado en cada servidor o chat, y nunca leo tus mensajes. Las partidas se guardan ${days} días. \`/domino forget-me\` borra tus datos. Para todo lo demás, pregunta a quien aloja este bot.`,
    ].join('\n'),
};

export const permissions: Words['permissions'] = {
  ViewChannel: '«Ver canal»',
  SendMessages: '«Enviar mensajes»',
  SendMessagesInThreads: '«Enviar mensajes en hilos»',
  AttachFiles: '«Adjuntar archivos»',
  CreatePublicThreads: '«Crear hilos públicos»',
};
