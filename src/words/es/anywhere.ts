import type { Words } from '../en/index.ts';

export const anywhere: Words['anywhere'] = {
  forgetMe: 'Borrar mis datos',
  addBot: 'Añadir el bot a un servidor',
  playAlone: 'Jugar a solas',
  needsBot:
    'Eso solo funciona en un servidor que tenga el bot. Aquí, `/domino start` abre una mesa para todo el chat.',
  noSlowClock:
    'El reloj lento necesita el bot en un servidor: sin él no puedo avisar a nadie de su turno. Aquí el reloj es normal o rápido.',
  noThreads: 'Los hilos necesitan el bot en un servidor. Aquí hay una sola mesa a la vez.',
  madePrivate:
    'Aquí Discord te muestra mis mensajes solo a ti, así que nadie podría sentarse. Puedes jugar a solas, o con amigos por mensaje directo. Un admin puede añadir el bot o permitir «Usar aplicaciones externas».',
  busy: 'Este chat ya tiene una mesa: aquí está. Se podrá abrir otra cuando termine.',
  wins: (list) => `Victorias aquí: ${list}`,
  help: (days) =>
    `El bot no es miembro aquí. Tus amigos no tienen que instalar nada: todo va con botones. Este chat lleva su propio marcador, hasta que pasen ${days} días sin uso. El reloj lento, los hilos, los torneos y los ajustes necesitan el bot en un servidor.`,
  instead: {
    notes: {
      forgetAsk:
        '¿Borrar tu rating, tus estadísticas y tu historial de este chat? Tu nombre desaparece de las partidas pasadas, y una máquina ocupa cualquier puesto que tengas. No se puede deshacer.',
      forgotten: 'Se borraron tus datos de este chat.',
      noGames: 'No estás en ninguna mesa de este chat. `/domino start` abre una.',
    },
    noSeasons:
      'Las temporadas y los torneos son cosa de servidores. **Meses** muestra quién lideró este chat cada mes.',
    refusals: {
      'already-dealt':
        'Las fichas ya se repartieron. Puedes mirar y sentarte en la próxima partida.',
      'not-seated': 'No juegas en esta mesa. Antes del reparto, **Sentarme** te da un puesto.',
      'has-left': 'Dejaste esta partida. **Sentarme** te devuelve tu puesto.',
      'not-invited':
        'Esa invitación no es para ti. Antes del reparto, **Sentarme** te da un puesto libre.',
      'too-many-players': 'En una mesa caben ocho como máximo.',
    },
    fault: 'Algo falló de mi lado. Inténtalo de nuevo; **Mis fichas** muestra cómo va todo.',
    unreachable: 'Nadie pulsó un botón en más de una hora, así que esta partida se cerró.',
  },
};
