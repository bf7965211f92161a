import type { Words } from '../en/index.ts';
import { bookingRefusals } from './booking.ts';
import { or } from './grammar.ts';

export const refusals: Words['refusals'] = {
  plain: {
    ...bookingRefusals,
    'no-table': 'No hay mesa en este canal.',
    'match-over': 'Esa partida ya terminó.',
    'not-dealt': 'Aún no se han repartido las fichas. Quien organiza pulsa **Repartir**.',
    'already-dealt': 'Las fichas ya se repartieron. Puedes mirar y sentarte en la próxima partida.',
    'not-seated': 'No estás jugando en esta mesa.',
    resigned: 'Te rendiste en esta partida, así que solo puedes mirar.',
    'has-left': 'Dejaste esta partida.',
    removed: 'Quien organiza te quitó de esta mesa, y nadie más puede readmitirte.',
    'own-invitation':
      'Esta invitación es tuya, así que la responden tus invitados. Con **Levantarme** dejas tu puesto.',
    'not-invited': 'Esa invitación no es para ti.',
    private: 'Esta mesa es privada. Pide una invitación a quien la organiza.',
    'partner-not-invited':
      'Esta mesa es privada, así que quien la organiza debe invitar antes a tu pareja.',
    'has-partner':
      'Eso separaría a dos que acordaron ser pareja. Antes, alguien de esa pareja debe pulsar **Otro equipo**.',
    'not-accepted': 'Aún falta gente por aceptar. Espera, o quítala en **Ajustes**.',
    'not-shown-up':
      'Aún no has ocupado tu puesto en esta mesa. **Mis fichas** lo ocupa y te las muestra.',
    'vote-changed':
      'Alguien se fue o volvió entretanto, así que no se terminó nada. Mira la mesa y decide de nuevo.',
    'seat-gone': 'Ese puesto ya está libre.',
    'uneven-teams': 'Cada equipo necesita dos personas: abre **Ajustes** y pulsa **Otro equipo**.',
    'no-teams': 'Este juego no tiene equipos. La opción `teams:true` los añade.',
    stale: 'La partida ya había avanzado, así que ese botón no hizo nada. Así está ahora.',
    'late-command': 'Ese comando llegó tarde y la partida ya había avanzado, así que no hizo nada.',
    'round-over': 'Esta ronda ya terminó. Pulsa **Otra ronda** cuando quieras seguir.',
    'must-play': 'Tienes una ficha que sirve, así que debes jugar.',
    'nothing-to-draw': 'No hay nada que robar. Pon una ficha que sirva.',
    'too-few-players':
      'Para jugar hacen falta dos. Espera a que alguien pulse **Sentarme**, o pulsa **Añadir máquina**.',
    'too-many-players': 'En una mesa caben ocho como máximo.',
    'needs-target':
      'Este juego necesita un final: pon un `target` mayor que 0, `rounds` o `minutes`.',
    'six-love-needs-one': 'El seis a cero cuenta rondas, no pintas.',
    'capicua-needs-line': 'La capicúa necesita una fila con dos puntas.',
    'minutes-on-slow-clock':
      'Un límite de tiempo no va con el reloj lento. Elige otro reloj o pon `minutes:0`.',
  },
  channelBusy: (link) => `Este canal ya tiene una mesa: ${link}`,
  tooManyTables: (most) =>
    `Este servidor ya tiene ${most} mesas, que es el límite. Inténtalo de nuevo cuando termine alguna.`,
  notHost: (host) => `Eso solo puede hacerlo ${host}, que organiza la mesa.`,
  notYourTurn: (name) => `No es tu turno: le toca a ${name}.`,
  notATile: (text, set) =>
    `No reconozco «${text}» como una ficha del doble ${set}. Escribe dos números con un guion, o elige de la lista.`,
  notInHand: (tile) => `No tienes ${tile}. **Mis fichas** muestra las que tienes.`,
  mustLead: (tile) => `En esta ronda hay que salir con ${tile}.`,
  doesNotFit: (tile, open) => `${tile} no va. Necesitas una ficha con ${or(open)}.`,
  doubleFirst: 'Primero va el doble abierto.',
  noSuchEnd: (tile, end) => `${tile} no va en «${end}». Quita \`end\` para ver dónde sí.`,
  teamsNeedFour: (seats) =>
    `Por parejas hacen falta exactamente cuatro personas, no ${seats}. Cambia los puestos o elige un juego sin equipos.`,
  setTooSmall: (seats, ways) =>
    `Con manos de este tamaño, las fichas no alcanzan para ${seats} personas: hace falta ${or(ways)}.`,
  fixedRule: (game, option, takes) =>
    `El juego «${game}» no tiene la opción ${option}. Quítala, o usa ${or(takes)}.`,
  tooManyRounds: (most) =>
    `Cada ronda necesita su propio doble, así que estas fichas dan para ${most} rondas como máximo. Elige menos, o un \`set\` más grande.`,
  needsTeams: (option) => `${option} es una regla para parejas.`,
  unknownValue: (option, text, values) => `${option} no puede ser «${text}». Admite ${or(values)}.`,
  wrongChannel: (channels) => `En este servidor, las partidas empiezan en ${or(channels)}.`,
  notAPlayer: 'Solo quienes jugaron pueden pedir la revancha.',
  readOnly: 'No puedes escribir en este canal, así que aquí no se puede abrir una mesa.',
  needsManager: 'Para eso hace falta el permiso «Gestionar servidor».',
  busy: 'Ahora mismo tengo mucho trabajo y las partidas van primero. Vuelve a intentarlo en unos segundos.',
  tooFast: 'Vas más rápido de lo que puedo seguir. Espera unos segundos.',
  unknown: 'No conozco ese botón o comando.',
  storeDown:
    'Mi almacenamiento no respondió, así que no sé si eso se hizo. Mira la mesa e inténtalo de nuevo en un momento; un botón nunca cuenta dos veces.',
  damaged:
    'Los datos de esta mesa están dañados y no se puede seguir. La moderación puede quitarla con `/domino end`.',
  fault: 'Algo falló de mi lado. Inténtalo de nuevo.',
  misfit: (tile) => `${tile} no va.`,
  gameSeats: (seats) =>
    `Este juego es para ${seats} personas. Cambia los asientos o elige otro juego.`,
  locked: (tile, numbers) => `${tile} no entra por ${or(numbers)} hasta que salga ese doble.`,
};
