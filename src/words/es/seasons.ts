import type { Words } from '../en/index.ts';
import { agree, and, count } from './grammar.ts';

const onlyInServers =
  'Las temporadas y los torneos son cosa de servidores. **Meses** muestra quién lideró este chat cada mes.';

export const seasons: Words['seasons'] = {
  commands: {
    fame: 'Salón de la fama',
    against: 'Cara a cara con',
    seasons: 'Si la temporada termina sola cada mes',
    monthly: 'Terminarla cada mes y anunciar en este canal quién la gana',
  },
  hall: 'Salón de la fama',
  pages: { seasons: 'Temporadas', months: 'Meses', tournaments: 'Torneos' },
  empty: {
    tournaments: 'Nadie ha ganado aún un torneo. `/domino tournament` abre uno.',
    seasons:
      'Nadie ha ganado aún una temporada. La moderación puede cerrar una con `/domino-admin new-season`.',
    months: 'Nadie ha ganado aún un mes.',
  },
  season: 'Temp.',
  month: 'Mes',
  ended: (date) => `hasta el ${date}`,
  noChampion: 'Título desierto',
  open: 'Ver la clasificación final',
  final: 'Clasificación final',
  gone: 'Eso ya no está guardado.',
  over: (season) => `Terminó la temporada ${season}`,
  champions: (names) => `¡${and(names)} ${agree(names.length, 'se lleva', 'comparten')} el título!`,
  announcedIn: (channel) => `Anunciaré quién ganó en ${channel}.`,
  begun: (season) => `Empieza la temporada ${season}, con clasificaciones nuevas.`,
  ends: { monthly: 'Mensuales', manual: 'Cierre manual' },
  manual: (season) => `La temporada ${season} sigue hasta que la moderación la cierre.`,
  monthly: (season, date, channel) =>
    `Las temporadas terminan cada mes, con un anuncio en ${channel}. La temporada ${season} termina el ${date}.`,
  missed:
    'Puede que el último anuncio no se publicara. Para moverlo, usa `/domino-admin seasons` en un canal donde yo pueda escribir.',
  cannotPost: (permissions) =>
    `Sin ${and(permissions)} no puedo escribir aquí, así que no se cambió nada. Dame permiso, o usa el comando en otro canal.`,
  pairs: 'Parejas',
  noPairs: 'Aún no hay parejas. Termina una partida de dos contra dos, sin máquinas.',
  headToHead: 'Cara a cara',
  versus: (name, other) => `${name} contra ${other}`,
  winsAgainst: 'Victorias entre sí',
  days: (days) => `${days} días`,
  lastDays: (days) => `Últimos ${days} días`,
  ties: (ties) => count(ties, 'empate', 'empates'),
  together: (wins, games) => `En pareja esta temporada: ganaron ${wins} de ${games}`,
  latest: 'Últimas partidas',
  neverMet: (name, other, days) =>
    `${name} y ${other} no se han enfrentado en una partida con rating esta temporada ni en los últimos ${days} días.`,
  samePlayer: 'Elige a dos personas distintas: una en `player` y otra en `against`.',
  inChat: { empty: { seasons: onlyInServers, tournaments: onlyInServers } },
};

export const championRole: Words['championRole'] = {
  command: 'Un rol para quien ganó la última temporada',
  option: 'Un rol sin permisos. Omítelo para desactivar esto',
  label: 'Rol de campeón',
  choose: 'Elige un rol…',
  none: 'Ganar la temporada no da ningún rol.',
  is: (role) => `Quien ganó la última temporada lleva ${role}.`,
  saved: 'Cambia de manos al terminar una temporada. Si falla, aviso en este canal.',
  askUnseen: (role) =>
    `Hay canales ocultos para mí, así que no puedo comprobar qué puede hacer ${role} en ellos. Confirma solo si con ese rol nadie puede leer ni gestionar un canal de moderación.`,
  notSaved: 'No se cambió nada.',
  pickerLacks: 'Para elegir un rol necesitas el permiso «Gestionar roles».',
  abovePicker: 'Ese rol no está por debajo de tu rol más alto. Elige uno más bajo.',
  unreachable: 'Discord no respondió sobre el rol. Inténtalo de nuevo en un minuto.',
  grant: (link) => `Concédelo en los ajustes de roles del servidor, o con [este enlace](${link}).`,
  failed: {
    give: (role, name) => `No pude dar ${role} a ${name}.`,
    take: (role, name) => `No pude quitar ${role} a ${name}.`,
  },
  pending: { give: 'Quien ganó no lo recibió.', take: 'Alguien que ganó antes aún tiene el rol.' },
  retry:
    'Cuando esté resuelto, la moderación puede volver a elegir el rol con `/domino-admin champion-role`.',
  reasons: {
    deleted: 'El rol se ha eliminado.',
    everyone: 'Todo el mundo tiene ya ese rol. Crea uno solo para el título.',
    managed: 'Ese rol es de un bot o una integración. Crea uno solo para el título.',
    powers: 'Ese rol tiene poderes que los demás miembros no tienen. Usa uno sin permisos.',
    unseen: 'No puedo comprobar ese rol en los canales ocultos para mí.',
    'above-bot': 'Ese rol no está por debajo del mío. Bájalo en los ajustes de roles del servidor.',
    'no-permission': 'Me falta el permiso «Gestionar roles».',
    'two-factor':
      'Este servidor exige autenticación en dos pasos, y la cuenta de quien me aloja no la tiene.',
    left: 'Esa persona ya no está en el servidor.',
    refused: 'Discord lo rechazó. Comprueba que soy miembro y que tengo «Gestionar roles».',
  },
};
