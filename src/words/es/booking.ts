import type { bookingRefusals as english } from '../en/booking.ts';
import type { Words } from '../en/index.ts';
import { agree, and } from './grammar.ts';

export const booking: Words['booking'] = {
  press: (mentions, when) =>
    `${and(mentions)}: con **Listo** llegan las fichas. El plazo termina ${when}.`,
  called: (channel) =>
    `Tu puesto en ${channel} te espera. Pulsa **Listo** para jugar, o **Levantarme** para cederlo.`,
  readyAt: (channel) => `Todo listo. Ve a ${channel} y pulsa **Mis fichas** cuando se reparta.`,
  absent: {
    ends: 'Quien falte entonces pierde su asiento.',
    alone: 'Quien falte entonces pierde por ausencia.',
    partners: 'Si falta un compañero, juega una máquina. Si falta toda la pareja, pierde.',
  },
  notReady: (names) =>
    `No se repartió: ${and(names)} no ${agree(names.length, 'llegó', 'llegaron')} a tiempo.`,
  closed: 'Esta mesa se cerró antes de repartir.',
  warning: (when) =>
    `El tiempo se acaba ${when}. Se termina la ronda en juego y gana quien vaya delante.`,
};

export const bookingRefusals: typeof english = {
  'not-booked': 'Los puestos de esta mesa están reservados. Puedes quedarte a mirar.',
  'fixed-seats':
    'Los puestos y las reglas de esta mesa son fijos. Se reparte cuando todos pulsan **Listo**.',
};
