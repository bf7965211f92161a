import { DAY_MS } from '../../base/clock.ts';
import type { Words } from '../en/index.ts';
import type { tournamentButtons as english } from '../en/tournament.ts';
import { agree, and, count, span } from './grammar.ts';

type Said = Words['tournament'];

export const tournamentButtons: typeof english = {
  enter: 'Inscribirme',
  withdraw: 'Retirarme',
  begin: 'Empezar',
  checkIn: 'Aquí estoy',
  myTable: 'Mi mesa',
  standings: 'Posiciones',
  results: 'Resultados',
  tournament: 'Torneo',
  howItWorks: 'Cómo funciona',
  findPartner: 'Buscar pareja',
  organise: 'Organizar',
  pause: 'Pausar',
  resume: 'Reanudar',
  callOff: 'Cancelar torneo',
};

const signUp: Said['signUp'] = {
  starts: (time, when) => `Empieza el ${time} (${when}).`,
  enter: 'Pulsa **Inscribirme** para jugar.',
  full: 'Está completo. Habrá plaza si alguien se retira.',
  pairs: 'Luego tu pareja te elige en el menú. A quienes queden sueltos los emparejo yo.',
  entered: (people, most) => `Participantes (${people} de ${most})`,
  more: (others) => `y ${others} más`,
  awaited: '⏳ aún no ha confirmado.',
  organiser: (mention) => `${mention} puede **Empezar** antes.`,
  manager: 'Quien gestione el servidor puede **Empezar** antes.',
  computers: (fewest) => `Con menos de ${fewest} inscripciones, completan las máquinas.`,
  weekly: 'Se repite cada semana.',
  partnerMenu: 'Ser pareja de…',
  checkIn: (mentions, when) =>
    `${mentions}\nEl torneo empieza ${when}. Pulsa **Aquí estoy** o no tendrás mesa.`,
};

const standings: Said['standings'] = {
  title: 'Posiciones',
  final: 'Posiciones finales',
  beforeKnockout: 'Antes de la eliminatoria',
  columns: { wins: 'Vict.', margin: 'Dif.', points: 'Puntos', opponents: 'Rivales' },
  order: 'Desempata la siguiente columna (en dorado) y luego un sorteo.',
  byKnockout: 'La eliminatoria decidió los primeros. Las cifras son previas.',
  opponents: 'Dif.: a favor menos en contra. Rivales: sus victorias.',
  row: (rank, name, wins, margin) =>
    `${rank}. ${name}: ${count(wins, 'victoria', 'victorias')}, ${margin}.`,
  ahead: (name, other, by) => `${and([name, other])} empatan en victorias, así que ${by}.`,
  by: {
    margin: 'decide la diferencia',
    points: 'con igual diferencia deciden los puntos',
    opponents: 'con iguales puntos deciden las victorias de sus rivales',
    lot: 'con todo igualado decide un sorteo',
  },
  yours: (rank, entrants) => `Vas en el puesto ${rank} de ${entrants}.`,
  champion: (name) => `Título para ${name}`,
};

const rules: Said['rules'] = {
  pairing: {
    singles:
      'En cada jornada juegas contra alguien nuevo con victorias parecidas. Perder no elimina a nadie.',
    pairs:
      'En cada jornada toca una pareja nueva con victorias parecidas. Si falta un compañero, juega una máquina.',
    rotating:
      'En cada jornada cambias de pareja y puntúas por tu cuenta. Los puestos libres son para máquinas, y esas mesas no cuentan para el rating.',
  },
  ready: (ms) =>
    `Te menciono en el hilo de tu mesa. Tienes ${span(ms)} para pulsar **Listo**; si no, pierdes y descansas hasta que vuelvas.`,
  time: 'Al acabarse el tiempo se termina la ronda y gana quien vaya delante. Si hay empate se juega otra, y después se sortea.',
  ranking:
    'Cuentan las victorias, luego la diferencia, los puntos, las victorias de tus rivales y un sorteo. Lo que pase de la meta no cuenta.',
  unplayed: (margin) => `Quedar libre o ganar por ausencia es una victoria por ${margin}.`,
  late: 'Hay inscripción hasta que empiece la mitad de las jornadas.',
  knockout:
    'Si nadie gana una semifinal, pasa quien se clasificó mejor. Si nadie gana la final, el título queda desierto.',
};

const own: Said['own'] = {
  notEntered: 'No estás en este torneo. Pulsa **Inscribirme** para entrar.',
  entered: (when) => `Ya tienes plaza. Paso lista ${when}, y entonces te menciono.`,
  checkedIn: (when) => `Estás dentro. Empieza ${when} como muy tarde, y te menciono en tu mesa.`,
  table: (thread) => `Tu mesa está en ${thread}.`,
  opening: 'Tu mesa está a punto de abrir. Te menciono allí.',
  bye: {
    swiss: 'En esta jornada quedas libre, y cuenta como victoria.',
    knockout: 'Por clasificarte en primer lugar, pasas directamente a la final.',
  },
  waiting: 'Ahora no tienes partida. Te menciono si tienes otra.',
  from: (sitting) => `Juegas desde: ${sitting}. Te menciono en tu mesa.`,
  done: 'Ya no tienes más partidas. **Posiciones** muestra cómo te fue.',
  away: 'Estás descansando. Pulsa **Ya volví** para tener mesa otra vez.',
  withdrawn: 'Te retiraste. Tus resultados se mantienen, y una partida ya abierta también cuenta.',
  partner: (name) => `Tu pareja es ${name}.`,
  seeking: 'Tu pareja puede elegirte en el menú. Si no, te busco a alguien o una máquina.',
  alone: 'Tu pareja se retiró, así que una máquina ocupa su puesto.',
  noPartner: 'Una máquina juega por tu pareja. **Buscar pareja** ofrece ese puesto a cualquiera.',
};

const organiser: Said['organiser'] = {
  intro: 'El torneo avanza solo. Aquí puedes intervenir.',
  help: 'Una pausa retrasa la próxima jornada hasta una hora; las mesas abiertas siguen.',
  removeMenu: 'Expulsar a alguien…',
  removed: (name) => `${name} queda fuera y no tendrá más mesas.`,
  paused: 'En pausa. Pulsa **Reanudar** para seguir.',
  resumed: 'El torneo continúa.',
  callOff: '¿Cancelar el torneo? Se cierran sus mesas y nadie gana el título.',
  endsRepeat: 'También deja de repetirse.',
};

const settings: Said['settings'] = {
  startMenu: 'Cambiar la hora…',
  wait: (ms) => (ms < DAY_MS ? span(ms) : count(ms / DAY_MS, 'día', 'días')),
  later: (wait) => `${wait} después`,
  earlier: (wait) => `${wait} antes`,
  settingMenu: 'Cambiar un ajuste…',
  names: {
    rules: 'Juego',
    format: 'Formato',
    target: 'Meta',
    sittings: 'Jornadas',
    minutes: 'Tiempo por partida',
    knockout: 'Eliminatoria',
    weekly: 'Repetición',
  },
  pick: (setting) => `${setting}: elige…`,
  noKnockout: 'Sin eliminatoria',
  once: 'Se juega una sola vez.',
  help: 'Para otra hora o cifra, escribe aquí `/domino tournament` con esa opción.',
  confirm:
    '**Confirmar** cambia el torneo de este canal y avisa a los inscritos, que siguen dentro.',
  splitsPairs: 'Las parejas se separan.',
  needsCheckIn: 'Paso lista para la nueva hora.',
  everyWeek: 'También cambian las próximas semanas.',
  saved: 'El torneo quedó cambiado.',
};

const news: Said['news'] = {
  moved: 'El torneo cambió de hora.',
  changed: 'Cambiaron los ajustes del torneo.',
  stillIn: 'Conservas tu plaza.',
  partnerLeft: 'Tu pareja dejó el torneo. **Mi mesa** muestra cómo sigues.',
  title: 'La moderación anuló una partida, y eso cambia el título del torneo.',
};

const voiding: Said['voiding'] = {
  recounts: 'Se recalculan las posiciones de su torneo.',
  keeps: (name) => `El título sigue siendo de ${name}.`,
  takes: (name) => `El título del torneo dejará de ser de ${name}.`,
  gives: (name) => `El título pasará a ${name}.`,
  passes: (from, to) => `El título pasará de ${from} a ${to}.`,
  vacates: 'Nadie tendrá el título.',
};

const refusals: Said['refusals'] = {
  gone: 'Ese torneo ya no está guardado.',
  over: 'Ese torneo ya terminó.',
  full: 'Este torneo está completo. Puedes mirar sus mesas.',
  'entry-closed':
    'La inscripción cerró, porque ya empezó la mitad de las jornadas. Puedes quedarte a mirar.',
  removed: 'Quien organiza te sacó de este torneo.',
  elsewhere: 'Ya juegas otro torneo en este servidor. Retírate antes de ese.',
  'not-entered': 'No estás en este torneo.',
  'not-asked': 'Esa petición ya no vale.',
  'partner-taken': 'Ese puesto ya no está libre. Elige otro o pulsa **Inscribirme**.',
  'has-partner': 'Ya tienes pareja o algún resultado, así que no puedes cambiar.',
  'nobody-entered':
    'Aún no hay nadie. Pulsa antes **Inscribirme**; el resto lo completan las máquinas.',
  'under-way': 'Esa jornada ya empezó.',
  begun: 'El torneo ya empezó: su hora y sus ajustes son fijos.',
  'start-passed': 'Esa hora ya pasó. Elige una posterior.',
  'moved-too-often':
    'Se aplazó demasiadas veces tras pasar lista. Empiézalo en la próxima hora, o cancélalo.',
  'not-organiser': 'Solo puede hacerlo quien organiza o quien tenga «Gestionar servidor».',
  'too-many': 'En este servidor no caben más torneos. Inténtalo cuando termine alguno.',
  'unsuitable-game':
    'Un torneo necesita dos lados que jueguen a una meta de puntos, sin six-love. Elige otras `rules`.',
  'unsuitable-format':
    'Este juego no admite ese formato o esa meta. Cambia `format`, `target` o `rules`.',
  'rotating-knockout':
    'Una eliminatoria necesita lados fijos. Elige `format:pairs` o `format:singles`, o quita `knockout`.',
};

export const tournament: Said = {
  command: 'Abre la inscripción a un torneo',
  asks: {
    begin: (names) =>
      `¿Empezar ya? ${and(names)} no ${agree(names.length, 'confirmó', 'confirmaron')} su asistencia y no ${agree(names.length, 'tendrá', 'tendrán')} mesa en la primera jornada.`,
    begun: 'El torneo ha empezado.',
    others: (n) => `${n} más`,
    remove: (name) =>
      `¿Expulsar a ${name} de este torneo? Pierde su lugar y no podrá volver a inscribirse.`,
  },
  options: {
    target: 'Puntos para ganar',
    format: 'Quién juega con quién',
    sittings: 'Partidas por persona',
    minutes: 'Tiempo por partida (20)',
    startsIn: 'Como 45m, 3d, 20:00 o viernes 20:00 (10m)',
    knockout: 'Cuántos van a la eliminatoria',
    weekly: 'Repetir cada semana',
  },
  badDelay: (text) =>
    `No entiendo «${text}» como un inicio dentro de 1 minuto a 28 días. Prueba \`45m\`, \`3d 4h\` o \`20:00\`.`,
  noThreads:
    'Un torneo necesita un hilo por mesa, y por tanto un canal de texto en un servidor que me haya añadido.',
  lacks: (permissions) =>
    `Un torneo necesita un hilo por mesa, y aquí me falta ${and(permissions)}. Pídeselo a la moderación o usa otro canal.`,
  channelTaken:
    'Este canal ya tiene un torneo, que he vuelto a publicar. Para otro hace falta otro canal.',
  title: (game) => `Torneo: ${game}`,
  formats: { singles: 'Individual', pairs: 'Parejas fijas', rotating: 'Parejas rotativas' },
  sittings: (sittings) => count(sittings, 'jornada', 'jornadas'),
  someSittings: 'De 3 a 5 jornadas',
  knockoutOf: (size) => `Luego, eliminatoria entre ${size}`,
  timeLimit: (ms) => `${span(ms)} por partida`,
  stages: {
    swiss: (sitting, sittings) => `Jornada ${sitting} de ${sittings}`,
    knockout: 'Eliminatoria',
    'semi-final': 'Semifinales',
    final: 'Final',
  },
  table: (table) => `Mesa ${table}`,
  computer: 'Máquina',
  left: (name) => `${name} (baja)`,
  footer: (channel) => `Las posiciones del torneo están en ${channel}.`,
  held: (when) => `Alguien sigue jugando en otra mesa. Empezamos ${when} como muy tarde.`,
  asksToPair: (mention, name) => `${mention}: ${name} te pide ser su pareja en el torneo.`,
  paused: (when) => `En pausa por la organización. Sigue ${when} como muy tarde.`,
  live: {
    next: (when) => `empieza ${when}`,
    opening: 'abriendo las mesas',
    playing: (tables) => `${count(tables, 'mesa', 'mesas')} en juego`,
    pausing: 'Habrá una pausa después de esta jornada.',
    refused:
      'No puedo abrir una mesa. Hay que comprobar que puedo crear hilos aquí; lo intento durante 10 minutos.',
  },
  pairings: {
    versus: (first, second) => `${first} contra ${second}`,
    bye: {
      swiss: (name) => `${name}: libre, cuenta como victoria`,
      knockout: (name) => `${name}: pasa directamente a la final`,
    },
    forfeit: 'por ausencia',
    bothLose: 'pierden ambos',
    lot: 'por sorteo',
    voided: 'anulada',
    go: 'Ve a tu mesa y pulsa **Listo**.',
    unrated: 'Las mesas con máquina no cuentan para el rating.',
    missed: (mentions) =>
      `${mentions}\nQuien falta a su partida, la deja o sigue en otra mesa, descansa. Pulsa **Ya volví** para seguir.`,
  },
  champion: {
    ribbon: { one: 'Primer puesto', pair: 'Pareja campeona' },
    none: 'Título desierto: hay que ganarlo en la mesa.',
    computer: 'Título desierto: una máquina quedó primera.',
    record: (wins, matches) => `Victorias: ${wins} de ${matches}`,
    people: (people) => count(people, 'participante', 'participantes'),
  },
  hall: { columns: ['Fecha', 'Jugadores'] },
  cancelled: {
    organiser: 'El torneo fue cancelado por quien lo organiza o gestiona el servidor.',
    'too-few': 'El torneo se canceló: a la hora de empezar no había ni dos personas.',
    'nobody-came':
      'El torneo se canceló: no se jugó ninguna partida con ganador o ya no queda nadie.',
    'no-threads':
      'El torneo se canceló: no pude abrir sus mesas. Hay que comprobar que puedo crear hilos aquí.',
    'channel-gone': 'El torneo se canceló: ya no puedo acceder a su canal.',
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
