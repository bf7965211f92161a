import type { Words } from '../en/index.ts';

export const challenge: Words['challenge'] = {
  command: 'Reta a alguien a una partida',
  player: 'A quién retar',
  form: 'Cambia el juego o el reloj si quieres. Al elegir a alguien se envía el reto.',
  someone: 'Retar a alguien…',
  asks: (mention, name) => `${mention}, ${name} te reta al dominó. Pulsa **Aceptar** para jugar.`,
  computerPartners: 'Cada cual juega con una máquina de pareja, así que la partida no puntúa.',
  computersFillIn: 'Los demás puestos son para máquinas, así que la partida no puntúa.',
  lapses: (when) => `Caduca ${when}`,
  lapsed: 'Este reto caducó.',
  closed: 'Este reto ya no está abierto.',
  declined: (name, challenger) => `${name} rechazó el reto de ${challenger}.`,
  yoursDeclined: (mention, name) =>
    `${mention}, ${name} rechazó tu reto. **Jugar** abre una mesa para cualquiera.`,
  withdrawn: (name) => `${name} retiró el reto.`,
  inThread: (name, challenger, thread) =>
    `${name} aceptó el reto de ${challenger}. Las fichas se reparten en ${thread}.`,
  underWay: (channel) => `Ese reto fue aceptado. La partida está en ${channel}.`,
  cannotAnswer: {
    closed: 'Ese reto ya no está abierto.',
    'not-yours': 'Ese reto es para otra persona.',
    own: 'Este reto es tuyo, así que lo acepta la otra persona. **Rechazar** lo retira.',
    'being-dealt': 'Ese reto acaba de aceptarse, y se están repartiendo las fichas.',
  },
  self: 'Conocerías las dos manos.',
  otherBot: (name) => `${name} es un bot que no juega al dominó.`,
  theirsAreOff: (name) => `${name} desactivó los retos aquí.`,
  alreadyAsked: (name) => `Ya retaste a ${name}. Ese reto sigue abierto.`,
  askedByThem: (name) => `${name} ya te retó. Pulsa **Aceptar** en ese reto.`,
  tooSoon: (name, when) =>
    `Podrás volver a retar a ${name} ${when}. Mientras tanto puede retarte a ti.`,
  tooMany: (when) => `Demasiados retos quedaron sin respuesta. Podrás lanzar otro ${when}.`,
  noRoom:
    'Aquí ya hay una mesa, y no puedo abrir un hilo. Lanza el reto en otro canal, o cuando acabe esa partida.',
  noRoomYet:
    'Ahora hay una mesa aquí, y no pude abrir un hilo. El reto sigue abierto: pulsa **Aceptar** otra vez cuando acabe esa partida.',
};
