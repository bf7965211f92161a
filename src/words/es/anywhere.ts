import type { Words } from '../en/index.ts';

export const anywhere: Words['anywhere'] = {
  forgetMe: 'Borrar mis datos',
  addBot: 'Añadir el bot a un servidor',
  playAlone: 'Jugar a solas',
  needsBot: 'Eso solo funciona en un servidor que tenga el bot.',
  noSlowClock:
    'El reloj lento necesita el bot en un servidor: sin él no puedo avisar a nadie de su turno. Aquí el reloj es normal o rápido.',
  noThreads: 'Los hilos necesitan el bot en un servidor. Aquí hay una sola mesa a la vez.',
  madePrivate:
    'Aquí Discord te muestra mis mensajes solo a ti, así que nadie podría sentarse. Puedes jugar a solas, o con amigos por mensaje directo. Un admin puede añadir el bot o permitir «Usar aplicaciones externas».',
  busy: 'Este chat ya tiene una mesa: aquí está. Se podrá abrir otra cuando termine.',
  wins: (list) => `Victorias aquí: ${list}`,
  help: (days) =>
    `El bot no es miembro aquí. Tus amigos no tienen que instalar nada: todo va con botones. Este chat lleva su propio marcador, hasta que pasen ${days} días sin uso. El reloj lento, los hilos, los torneos y los ajustes necesitan el bot en un servidor.`,
  playground: { invitation: 'Dominó, a solas o en compañía.', openTable: 'Abrir una mesa' },
  instead: {
    notes: {
      forgetAsk: [
        '¿Borrar todos tus datos de este chat? No se puede deshacer. Pierdes:',
        '- tu rating, estadísticas, parejas e historial',
        '- tu partida en solitario, los rivales vencidos y tu racha diaria',
        '- tus retos y el ajuste que los desactiva',
        '- tu lugar en cualquier fila',
        '- tu puesto en cualquier mesa: en una partida cuenta como abandono',
        'Las partidas y los títulos pasados quedan, sin tu nombre.',
      ].join('\n'),
      forgotten: 'Se borraron tus datos de este chat.',
      noGames: 'No estás en ninguna mesa de este chat.',
      soloEnded: 'Tu partida en solitario terminó. Con la app, `/domino solo` empieza otra.',
    },
    lobbyClosed: 'Esta mesa se cerró antes de repartir. Quien tenga la app puede abrir otra.',
    unreachable: 'Nadie pulsó un botón en más de una hora, así que esta partida se cerró.',
  },
};
