import type { Words } from '../en/index.ts';

export const notes: Words['notes'] = {
  leftLobby: 'Dejaste la mesa.',
  ended: 'La mesa está cerrada.',
  soloEnded: 'Tu partida en solitario terminó. `/domino solo` empieza otra.',
  below: 'Continúa más abajo.',
  pictureComing: '⏳ Actualizando la imagen…',
  cancelled: 'No se cambió nada.',
  games: 'Tus mesas',
  noGames: 'No estás en ninguna mesa de este servidor.',
  inLobby: 'aún sin repartir',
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
};

export const permissions: Words['permissions'] = {
  ViewChannel: '«Ver canal»',
  SendMessages: '«Enviar mensajes»',
  SendMessagesInThreads: '«Enviar mensajes en hilos»',
  AttachFiles: '«Adjuntar archivos»',
  CreatePublicThreads: '«Crear hilos públicos»',
};
