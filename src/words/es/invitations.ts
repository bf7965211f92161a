import type { Words } from '../en/index.ts';
import { and } from './grammar.ts';

export const privateTable: Words['privateTable'] = {
  option: 'Solo se sienta quien tú elijas',
  open: 'Cualquiera puede unirse',
  title: (game) => `Mesa privada: ${game}`,
  menu: 'Invitar a jugar',
  waiting: 'Quien organiza invita en **Ajustes**, o pulsa **Añadir máquina**.',
  awaiting: 'Falta que los invitados pulsen **Aceptar**.',
  invitation: (mentions, name) =>
    `${and(mentions)}: ${name} te invita a una mesa privada. Con **Aceptar** te sientas.`,
  declined: (name) => `${name} rechazó la invitación.`,
  notInvited: (names) =>
    `No invité a ${and(names)}: otros bots no juegan, y cada persona puede desactivar las invitaciones.`,
};

export const invitationSwitch: Words['invitationSwitch'] = {
  turnOff: 'Desactivar retos',
  turnOn: 'Activar retos',
  open: 'Retos',
  unmentioned: (names) => `Sin notificar: ${names}`,
  areOn: 'Aquí pueden mencionarte con un reto, una invitación o una revancha.',
  areOff:
    'Aquí nadie puede mencionarte para pedirte una partida. Para volver a ver este botón, elígete a ti en **Más** › **Retar**.',
  inChat: {
    areOff:
      'Aquí nadie puede mencionarte para pedirte una partida. Para volver a ver este botón, pulsa **Retos** en los **Ajustes** de cualquier mesa sin empezar.',
  },
};
