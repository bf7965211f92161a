import type { Words } from '../en/index.ts';
import { agree, and, count, span } from './grammar.ts';

export const paces: Words['paces'] = { fast: 'Rápido', normal: 'Normal', slow: 'Lento' };

export const levels: Words['levels'] = {
  easy: 'Fácil',
  normal: 'Normal',
  hard: 'Difícil',
  master: 'Maestro',
};

export const seats: Words['seats'] = {
  computer: (n) => `Máquina ${n}`,
  seat: (n) => `Puesto ${n}`,
  forgotten: 'Exparticipante',
  team: (letter) => `Equipo ${letter}`,
  host: 'organiza',
  away: 'ausente',
  you: 'Tú',
  passedOn: (numbers) => `pasó a ${numbers.join(', ')}`,
};

export const counting: Words['counting'] = {
  state: (state) => `Conteo: ${state}`,
  turnOn: 'Activar el conteo',
  turnOff: 'Desactivar el conteo',
  does: 'Muestra qué sigue oculto y qué no lleva cada cual',
  unseen: 'Ocultas',
  lacks: (numbers) => `no lleva ${numbers.join(', ')}`,
};

export const lobby: Words['lobby'] = {
  title: (game) => `Dominó: ${game}`,
  seats: (taken, most) => `Puestos (${taken} de ${most})`,
  clock: (pace, ms) => `${pace} (${span(ms)} por turno)`,
  waiting: (missing) =>
    `${agree(missing, 'Falta', 'Faltan')} ${count(missing, 'persona', 'personas')}: pulsa **Sentarme**, o quien organiza puede **Añadir máquina**.`,
  ready: (name) => `${name} puede **Repartir** cuando no falte nadie.`,
  countdown: (when) => `La mesa está completa. Se reparte ${when}.`,
  askingAgain: 'Comprobando que nadie se haya ido.',
  stillThere: (mentions, when) =>
    `${and(mentions)}: la mesa está lista. ¿Sigues ahí? Pulsa **Listo**, o pierdes tu puesto ${when}.`,
  enough: (mentions) => `${and(mentions)}: en tu mesa ya hay gente para **Repartir**.`,
  isReady: (mentions) => `${and(mentions)}: la mesa está lista.`,
  accepted: (mentions) => `${and(mentions)}: aceptaron tu invitación.`,
  dealt: 'Pulsa **Mis fichas** para verlas.',
  lapsed: 'No hubo respuesta a tiempo, así que esta mesa se cerró.',
  closes: (when) => `Se cierra ${when} si no hay actividad`,
  seatsMenu: 'Puestos, máquinas y conteo',
  seatsAndClockMenu: 'Puestos, máquinas y reloj',
  remove: (name) => `Quitar a ${name}`,
  shuffle: 'Sortear los equipos',
  level: (level) => `Máquinas: ${level}`,
  noMaster: 'Difícil, el máximo en este juego',
  seated: 'Ya tienes puesto. Tus fichas aparecerán aquí al repartir.',
  changed: 'La mesa tiene ahora estas reglas.',
  closed: 'Esta mesa se cerró antes de repartir. **Jugar** abre otra.',
  threadName: (game, name) => `Dominó con ${name}: ${game}`,
  inThread: (name, thread) => `${name} abrió una mesa de dominó en ${thread}.`,
};
