import type { Words } from '../en/index.ts';
import { blockGames } from './block-games.ts';
import { agree, and, count, or, points, rounds, tiles } from './grammar.ts';

export const brief: Words['brief'] = {
  set: (set) => `Doble ${set}`,
  hand: (size) => `${tiles(size)} por persona`,
  handAll: 'Se reparten todas',
  teams: { true: 'Dos parejas', false: 'Individual' },
  lead: {
    lot: 'Se sortea quién empieza',
    'highest-double': 'Sale el doble más alto',
    'round-double': 'Sale el doble de la ronda',
    'double-blank': 'Sale el 0-0',
  },
  nextLead: {
    'as-first': 'Siempre se sale igual',
    winner: 'Sale quien gana',
    rotate: 'La salida rota',
    'pair-chooses': 'La pareja ganadora elige quién sale',
    'winner-unless-reset': 'Sale quien gana, salvo tras borrar',
    'winner-with-double': 'Quien gana sale con un doble',
    out: 'Sale quien dominó',
  },
  branching: {
    none: 'Una sola fila',
    'first-double': 'El primer doble abre ramas',
    'all-doubles': 'Todo doble abre ramas',
    trains: 'Trenes',
    feet: 'Cada doble pide tres fichas',
    'in-line': 'Una fila, dobles incluidos',
    cross: 'Una cruz de cuatro brazos',
  },
  draws: {
    0: 'No se roba',
    1: 'Robas una',
    3: 'Robas hasta tres',
    unlimited: 'Robas hasta poder jugar',
  },
  freeDraw: { true: 'Puedes robar por gusto', false: 'Solo robas si no llevas' },
  reserve: (n) =>
    n === 0 ? 'El pozo se puede vaciar' : `${agree(n, 'Queda', 'Quedan')} ${tiles(n)} en el pozo`,
  blockWinner: {
    'side-total': 'Si nadie puede, ganan menos pintas',
    'lightest-hand': 'Si nadie puede, gana la mano menor',
    nobody: 'Si nadie puede, nadie gana',
    blocker: 'Tranque: con el de la derecha',
  },
  blockTie: {
    none: 'Empate: nadie anota',
    'fewest-tiles': 'Desempate por menos fichas',
    leader: 'Empate: gana quien salió',
    'blocker-loses': 'Empate: pierde quien trancó',
    'blocker-wins': 'Empate: gana quien trancó',
  },
  award: {
    opponents: 'Anotas las pintas rivales',
    'opponents-net': 'Pintas rivales menos las tuyas',
    'all-hands': 'Anotas todas las pintas',
    one: 'Un punto por ronda',
    'opponents-rounded': 'Pintas rivales, redondeadas a cinco',
    penalty: 'Tus pintas cuentan en contra',
    batida: 'Puntúa la última ficha',
    'doubled-penalty': 'Pintas en contra; los dobles duplican',
    'point-per-five': 'Un punto por cada cinco pintas rivales',
  },
  endScore: {
    fives: 'Las puntas anotan por cincos',
    'fives-and-threes': 'Las puntas anotan por cincos y treses',
    'point-per-five': 'Puntas de 5, 10, 15… anotan 1, 2, 3…',
    headers: 'Puntas iguales: 2, o 3 con un doble',
  },
  rounds,
  goal: {
    race: (target) => `A ${target}`,
    exact: (target) => `A ${count(target, 'exacto', 'exactos')}`,
    'one-round': 'Una ronda',
    lowest: rounds,
    highest: rounds,
    timed: 'Gana quien más anote',
    'lowest-at-target': (target) => `Menor gana a ${target}`,
    'after-round': (target) => `A ${target}`,
  },
  doubleBlank: { 0: 'La blanca doble no cuesta', 50: 'La blanca doble cuesta 50' },
  capicua: (bonus) => `Capicúa +${bonus}`,
  passBonus: (bonus) => `Pase corrido +${bonus}`,
  sixLove: 'Seis a cero',
  chain: { true: 'Primer turno en cadena', false: 'Una ficha en el primer turno' },
  ...blockGames.brief,
  matching: {
    sevens: 'Las mitades juntas suman 7',
    'doubles-first': 'Primero el doble de cada número',
  },
  entry: (least) => (least === 0 ? 'Entras con lo que sea' : `Entras con ${least}`),
  roundPoints: { 1: 'Un punto por ronda', 2: 'Dos puntos por ronda' },
};

const race = (target: number, most: number): string =>
  `Gana la partida quien llegue primero a ${points(target)}, o quien vaya delante tras ${rounds(most)}.`;

export const rules: Words['rules'] = {
  headings: { deal: 'El reparto', play: 'El juego', score: 'La puntuación' },
  set: (set, size) => `El dominó de doble ${set} tiene ${size} fichas.`,
  hand: (deals) => `Cada persona recibe ${deals.join('; ')}.`,
  handFor: (size, fewest, most) =>
    `${tiles(size)} en una mesa de ${fewest === most ? fewest : `${fewest} a ${most}`}`,
  teams: 'Tu pareja se sienta enfrente y anota contigo, pero nunca ves sus fichas.',
  direction: { anticlockwise: 'El turno corre hacia la derecha, en sentido antihorario.' },
  lead: {
    lot: 'Cada cual levanta una ficha y sale quien tenga más pintas. Esas fichas se devuelven.',
    'highest-double':
      'Quien tenga el doble más alto debe salir con él. Si nadie tiene dobles, se reparte de nuevo.',
    'round-double':
      'La primera ronda abre con el doble más alto, la segunda con el siguiente, y así sucesivamente. Si nadie lo tiene, se roba por turnos hasta que aparezca.',
    'double-blank': 'Quien tenga el doble blanco debe salir con él.',
  },
  nextLead: {
    'as-first': 'En las demás rondas se sale igual.',
    winner:
      'Quien gana una ronda sale en la siguiente con la ficha que quiera. Tras un empate, la salida se decide de nuevo.',
    rotate: 'Después, la salida avanza un puesto en cada ronda.',
    'pair-chooses':
      'Quien gana una ronda ve su nueva mano y sale con la ficha que quiera o cede la salida a su pareja. Tras un empate, la salida se decide de nuevo.',
    'winner-unless-reset':
      'Quien gana una ronda sale en la siguiente con la ficha que quiera. Tras un empate, o si el marcador vuelve a cero, la salida se decide de nuevo.',
    'winner-with-double':
      'Quien domina, o tiene en solitario la mano más baja en un tranque, sale en la siguiente con cualquier doble; si no tiene, sale el siguiente que tenga. Tras un empate sale el doble blanco.',
    out: 'Quien domina sale en la siguiente ronda con la ficha que quiera. Tras una ronda trancada, la salida se decide de nuevo.',
  },
  matching: {
    equal: 'En tu turno, pon una ficha en una punta abierta que tenga el mismo número.',
    sevens:
      'En tu turno, pon una ficha de modo que las mitades que se tocan sumen 7. Los matadores 6|1, 5|2, 4|3 y 0|0 van en cualquier punta, y tú eliges qué mitad queda fuera. En una blanca no va nada más.',
    'doubles-first':
      'En tu turno, pon una ficha en una punta abierta con el mismo número. Hasta que salga el doble de un número, en cualquier brazo, ninguna otra ficha entra por ese número.',
  },
  branching: {
    none: 'Las fichas forman una sola fila, con los dobles atravesados.',
    'first-double':
      'El primer doble es un cruce: admite fichas por los cuatro lados, primero por los largos.',
    'all-doubles': 'Todos los dobles admiten fichas por los cuatro lados, primero por los largos.',
    trains:
      'Los trenes parten de un doble central, que baja un número en cada ronda. Juega en tu tren, en el mexicano o en uno abierto. Si pasas, tu tren queda abierto hasta que juegues en él. Tras un doble pones otra ficha; si queda sin cubrir, hay que cubrirlo antes que nada, salvo que ya no haya con qué.',
    feet: 'El doble de salida necesita cuatro fichas, y los demás tres, antes de jugar en otra parte, salvo que no queden suficientes de ese número.',
    'in-line': 'Las fichas forman una sola fila, con los dobles a lo largo.',
    cross:
      'La salida recibe una ficha por los cuatro lados antes de que crezca ningún brazo. Nada más abre ramas.',
  },
  draws: {
    0: 'No se roba: si no puedes jugar, pasas.',
    1: 'Si no puedes jugar, robas una ficha; si no sirve, pasas.',
    3: 'Si no puedes jugar, robas hasta que una ficha sirva, tres como máximo; luego pasas.',
    unlimited: 'Si no puedes jugar, robas hasta que una ficha sirva; si no queda qué robar, pasas.',
  },
  freeDraw: 'Tras la salida también puedes robar por gusto, pero no pasar mientras puedas jugar.',
  reserve: (n) => `Al robar hay que dejar ${tiles(n)} en el pozo.`,
  endScore: {
    fives:
      'Tras cada ficha se suman las puntas; un doble en la punta cuenta sus dos mitades. Un múltiplo de cinco se anota al momento. Un doble deja de contar cuando tiene cubiertos sus dos lados largos.',
    'fives-and-threes':
      'Tras cada ficha se suman las puntas; un doble en la punta cuenta sus dos mitades. Si la suma se divide exactamente en cincos o en treses, anotas un punto por cada uno.',
    'point-per-five':
      'Tras cada ficha se suman las puntas. Un múltiplo de cinco anota un punto por cada cinco. Un doble cuenta sus dos mitades hasta tener cubiertos sus dos lados largos; después no cuenta.',
    headers:
      'Dejar el mismo número en las dos puntas anota 2, o 3 si en una hay un doble. El doble de salida anota 2.',
  },
  bothOut: {
    false: 'Gana la ronda quien domina, es decir, quien se queda primero sin fichas.',
    true: 'Una pareja gana la ronda cuando sus dos integrantes se quedan sin fichas.',
  },
  blockWinner: {
    'side-total': 'Si nadie puede jugar ni robar, hay tranque y gana quien tenga menos pintas.',
    'lightest-hand':
      'Si nadie puede jugar ni robar, hay tranque y gana el lado de la persona con menos pintas.',
    nobody: 'Si nadie puede jugar, hay tranque y nadie gana la ronda.',
    blocker:
      'Si nadie puede jugar ni robar, quien trancó compara su mano con la de quien le sigue, y la más baja gana para su pareja.',
  },
  together: 'Las pintas de una pareja se suman.',
  blockTie: {
    none: 'Si hay empate, nadie anota.',
    'fewest-tiles':
      'Si hay empate, gana quien tenga menos fichas; si el empate sigue, nadie anota.',
    leader: 'Si hay empate, gana la pareja que salió.',
    'blocker-loses': 'Si hay empate, pierde la pareja que trancó.',
    'blocker-wins': 'Si hay empate, gana la pareja que trancó.',
  },
  award: {
    opponents: 'Quien gana anota las pintas que les quedan a sus rivales.',
    'opponents-net':
      'Quien gana anota las pintas de sus rivales menos las propias, sin bajar de 0.',
    'all-hands': 'Quien gana anota las pintas que quedan en todas las manos.',
    one: 'Ganar una ronda vale un punto.',
    'opponents-rounded':
      'Quien gana anota las pintas de sus rivales, sumadas y redondeadas al múltiplo de cinco más cercano.',
    penalty:
      'Cuando alguien se queda sin fichas, o nadie puede jugar ni robar, cada cual se anota en contra las pintas que le quedan.',
    batida: 'Ganar una ronda vale 1, o 2 si se domina con un doble (carroça).',
    'doubled-penalty':
      'Cuando alguien domina o nadie puede jugar, cada cual se anota sus pintas en contra: por dos si tiene un doble, por dos si se dominó con un doble y por cuatro si pasan ambas cosas.',
    'point-per-five':
      'Quien gana anota las pintas de sus rivales, redondeadas al múltiplo de cinco más cercano y divididas entre cinco.',
  },
  doubleBlank: (cost) => `La blanca doble cuesta ${cost}.`,
  capicua: (bonus) =>
    `Capicúa: dominar con una ficha que va en ambas puntas, y no es un doble, da ${points(bonus)} más.`,
  passBonus: (bonus) =>
    `Si tras tu ficha pasan las otras tres personas, tu equipo anota ${points(bonus)}, salvo que haya tranque.`,
  sixLove:
    'Seis a cero: en cuanto todos los lados han ganado una ronda, el marcador vuelve a cero.',
  goal: {
    race,
    exact: (target, most) =>
      `${race(target, most)} Hay que llegar a la meta exacta: una anotación que se pase no cuenta.`,
    'one-round': 'La partida es de una sola ronda.',
    lowest: (n) => `Gana el total más bajo tras ${rounds(n)}.`,
    highest: (n) => `Gana el total más alto tras ${rounds(n)}.`,
    timed: 'No hay meta de puntos.',
    'lowest-at-target': (target, most) =>
      `Cuando una ronda deja a alguien con ${target} o más, o tras la ronda ${most}, gana el total más bajo.`,
    'after-round': (target, most) =>
      `Las rondas se juegan hasta el final. Después gana la puntuación más alta si llega a ${target}; con empate se sigue, hasta ${most} rondas como máximo.`,
  },
  houseNote: 'Subrayado: reglas de la casa.',
  chain:
    'En tu primer turno solo juegas en tu tren: pones una ficha y luego todas las que quieras. Un doble al final no da otra ficha y se cubre tras los primeros turnos. Todos juegan ese turno, aunque alguien ya haya terminado.',
  ...blockGames.rules,
  entry: (least) =>
    `Mientras un bando esté a cero, pierde toda anotación menor de ${least}, también la de la ronda.`,
  houses: 'Los puntos se dibujan como casas: cada raya vale 5, y una casa, 50.',
  roundPoints: { 2: 'Ganar una ronda vale dos puntos.' },
  withSeats: (seats, changes) => `Con ${or(seats)} personas: ${changes}`,
};

export const about: Words['about'] = {
  set: 'El doble más alto',
  target: 'Puntos para ganar; 0 es una ronda',
  rounds: 'Máximo de rondas',
  hand: 'Fichas por persona: un número o all',
  teams: 'Jugar en dos parejas',
  lead: 'Quién sale primero',
  nextLead: 'Quién sale en las demás rondas',
  branching: 'Qué dobles abren ramas',
  draws: 'Cuánto robas si no llevas',
  freeDraw: 'Robar aunque puedas jugar',
  reserve: 'Fichas que se quedan en el pozo',
  blockWinner: 'Quién gana un tranque',
  blockTie: 'Qué desempata un tranque',
  award: 'Qué anota quien gana la ronda',
  doubleBlank: 'Cuánto cuesta quedarse con el 0-0',
  capicua: 'Premio por dominar por ambas puntas',
  passBonus: 'Premio por hacer pasar a la mesa',
  sixLove: 'Ganar desde cero borra el marcador',
  chain: 'Encadenar fichas en el primer turno',
  ...blockGames.about,
  entry: 'Mínimo para empezar a anotar',
  roundPoints: 'Puntos por ganar una ronda',
};

export const calls: Words['calls'] = {
  capicua: { term: 'de capicúa', cheer: '¡Capicúa!' },
  chuchazo: { term: 'de chuchazo', cheer: '¡Chuchazo!' },
  key: { term: 'de llave', cheer: '¡Llave!' },
  carroca: { term: 'carroça', cheer: '¡Carroça!' },
  laELo: { term: 'lá-e-lô', cheer: '¡Lá-e-lô!' },
  cruzada: { term: 'cruzada', cheer: '¡Cruzada!' },
};

export const passPoints: Words['passPoints'] = {
  passBonus: (name, bonus) => `Pase corrido: +${bonus} para ${name}`,
  openingPass: (name, bonus) => `Pase de salida: +${bonus} para ${name}`,
  thirdPassFine: (name, fine) => `Tercer pase seguido: ${fine} en contra para ${name}`,
  allPassFine: (name, fine) => `Pasan los tres: ${fine} en contra para ${name}`,
  noDouble: (name, fine) => `Sin doble para salir: ${fine} en contra para ${name}`,
};

export const houseRules: Words['houseRules'] = {
  leftOut: (rules, why) => `No se aplica ${and(rules)}, porque ${why}.`,
  because: {
    'no-draws': 'en este juego nadie roba',
    'no-boneyard': (seats) => `con ${seats} personas no queda nada que robar`,
    'one-round': 'este juego se decide en una ronda',
    'no-teams': 'este juego no tiene parejas',
    unused: 'en este juego no cambia nada',
    'big-hands': 'las manos tienen más de diez fichas',
  },
  warnings: {
    'no-boneyard': (seats) =>
      `Con ${seats} personas el reparto no deja nada que robar: quien no lleva, pasa. Con un valor menor de \`hand\` sí queda pozo.`,
    'wins-at-once': (rule) =>
      `${rule} alcanza la meta de una vez, así que el primer premio gana la partida. Bájalo o sube \`target\`.`,
  },
  unknown: (name) => `No existe la regla de la casa «${name}».`,
  likely: (option) => `¿Querías decir ${option}?`,
  seeList: 'Elige una de la lista que `house` muestra al escribir.',
  noValue: (option, values) => `${option} necesita un valor: ${or(values)}.`,
  twoValues: (option) => `${option} tiene dos valores distintos. Deja uno.`,
  ways: {
    add: (house) => `Añade ${house}.`,
    without: (house) => `Para jugar sin eso, pon ${house}.`,
  },
  dropped: (house) => `Al cambiar de juego se quitó: ${house}.`,
  unplayable: (house) => `No se aplica, porque no se puede jugar con lo demás: ${house}.`,
  typed: { yes: 'sí', no: 'no', and: 'y' },
};

export const editor: Words['editor'] = {
  title: (game) => `Reglas de la casa: ${game}`,
  choose: 'Elige una regla para cambiarla',
  off: 'No',
  other: (command) => `Para otro número, escribe ${command}`,
  usual: 'Lo habitual en la mesa',
  changeToo: 'Cambiar eso también',
  reset: 'Restablecer todo',
  hostOnly: (host) => `Solo puede cambiarlas quien organiza, ${host}.`,
  dealt: 'Ya se repartió, así que las reglas no cambian.',
};
