import type { Words } from '../en/index.ts';

export const solo: Words['solo'] = {
  command: 'Juega en privado contra una máquina',
  option: 'Qué rival; el 1 es el más fácil',
  styles: {
    bit: 'Le gustan las fichas bajas y no tiene plan.',
    duo: 'Pone un doble siempre que puede.',
    echo: 'Repite una y otra vez su mejor número.',
    servo: 'Recuerda tus pases y los aprovecha.',
    radar: 'Deduce tus fichas, un turno sí y otro no.',
    zenith: 'Piensa cada jugada hasta el final.',
  },
  against: (game, name) => `${game} contra ${name}`,
  rung: (n, rivals) => `Rival ${n} de ${rivals}.`,
  partner: (name) => `${name} es tu pareja.`,
  hintWarning: 'Si ganas con pistas, se indica.',
  waits:
    'Solo tú ves esta partida. Espera un día por cada jugada, y `/domino solo` la trae de vuelta.',
  underWay: (game, name) =>
    `Tienes a medias ${game} contra ${name}. Con **Mis fichas** sigues; con **Nueva partida** la abandonas.`,
  won: (name, n, rivals) => `Le ganaste a ${name}, rival ${n} de ${rivals}.`,
  wonHinted: (name, n, rivals) => `Le ganaste con pistas a ${name}, rival ${n} de ${rivals}.`,
  next: (name, style) => `Ahora viene ${name}. ${style}`,
  top: 'No hay rival más fuerte. `/domino start` abre una mesa para tu gente.',
  lost: (name) => `Esta vez no le ganaste a ${name}. **Análisis** busca jugadas mejores.`,
  unfinished: 'Esta partida quedó sin terminar y no cuenta.',
  play: (name) => `Contra ${name}`,
  label: 'A solas',
  home: '**A solas** es una partida privada contra una máquina.',
  start: 'Contra la máquina',
  choose: 'Elige rival',
  otherGames: 'Jugar a otro juego…',
  beaten: (n, rivals) => `Rivales vencidos: ${n} de ${rivals}`,
  score: (wins, games) => `Ganadas: ${wins} de ${games}`,
  unplayed: 'Sin jugar',
  hinted: 'con pistas',
  inChat: {
    waits:
      'Solo tú ves esta partida. Espera un día por cada jugada, y el botón o comando que la empezó la trae de vuelta.',
    top: 'No hay rival más fuerte.',
  },
};
