import type { Words } from '../en/index.ts';
import { agree, and } from './grammar.ts';

export const asks: Words['asks'] = {
  solo: '¿Abandonar tu partida en solitario? No cuenta y no se puede retomar.',
  lobby: '¿Cerrar esta mesa? Todos pierden su puesto en ella.',
  fixture: '¿Levantarte antes del reparto? Pierdes esta partida del torneo por ausencia.',
  leaveMatch: '¿Levantarte ahora? Con eso esta partida termina para siempre.',
  endMatch: '¿Terminar esta partida para siempre?',
  resign: '¿Rendirte? Con eso la partida termina ya.',
  resignSeat: '¿Rendirte? Los demás siguen, una máquina juega tus fichas y no podrás volver.',
  youLose: 'Pierdes la partida.',
  youLoseIfFinished: 'Si acaban la partida, pierdes.',
  win: (names) => `${agree(names.length, 'Gana', 'Ganan')} ${and(names)}.`,
  draw: (names) => `Empatan ${and(names)}.`,
  lose: (names) => `${agree(names.length, 'Pierde', 'Pierden')} ${and(names)}.`,
  nobodyWins: 'No gana nadie.',
  unrated: 'No puntúa.',
  damaged: 'No puedo leer la mesa de este canal. ¿Cerrarla? Su partida se pierde.',
  changed: 'Algo cambió desde que pregunté, así que no hice nada.',
};
