import type { Words } from './en.ts';
import { grammarOf } from './grammar.ts';

// One text for Spain and Latin America: a computer is a "máquina", and play is told in the present.
// Pips are "pintas" and points "puntos"; a round is a "ronda", since "mano" is the tiles held.
// No word about a player shows a gender, so the host is "quien organiza".

const { count, agree, and, or, span } = grammarOf('es');
const tiles = (n: number): string => count(n, 'ficha', 'fichas');
const points = (n: number): string => count(n, 'punto', 'puntos');
const pips = (n: number): string => count(n, 'pinta', 'pintas');
const rounds = (n: number): string => count(n, 'ronda', 'rondas');
const wins = (n: number): string => count(n, 'victoria', 'victorias');

export const es: Words = {
  language: 'Español',
  locales: ['es-ES', 'es-419'],
  tiles,
  points,
  pips,

  presets: {
    classic: { name: 'Clásico', gist: 'Roba cuando quieras; gana quien termina primero' },
    dutch: { name: 'Neerlandés', gist: 'Todo doble abre ramas; robas tres como máximo' },
    block: { name: 'Sin robo', gist: 'No se roba: juegas o pasas' },
    draw: { name: 'Con robo', gist: 'Roba hasta poder jugar' },
    partnership: { name: 'Por parejas', gist: 'El juego latinoamericano para dos parejas' },
    'puerto-rican': { name: 'Puertorriqueño', gist: 'Dos parejas a 200; cuentan todas las manos' },
    cuban: { name: 'Cubano', gist: 'Dos parejas con el doble 9' },
    jamaican: { name: 'Jamaiquino', gist: 'Dos parejas; a seis rondas ganadas' },
    'all-fives': { name: 'Cincos', gist: 'Anota si las puntas suman un múltiplo de cinco' },
    'fives-and-threes': { name: 'Cincos y treses', gist: 'El juego de los pubs, a 61 exactos' },
    'mexican-train': { name: 'Tren mexicano', gist: 'Un tren por persona y otro común' },
    'chicken-foot': { name: 'Pata de gallina', gist: 'A cada doble le salen tres dedos' },
  },
  paces: { fast: 'Rápido', normal: 'Normal', slow: 'Lento' },
  levels: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },

  brief: {
    set: (set) => `Doble ${set}`,
    hand: (size) => `${tiles(size)} por persona`,
    handAll: 'Se reparten todas',
    teams: { yes: 'Dos parejas', no: 'Individual' },
    lead: {
      lot: 'Salida por sorteo',
      'highest-double': 'Sale el doble más alto',
      'round-double': 'Sale el doble de la ronda',
    },
    nextLead: {
      'as-first': 'Siempre se sale igual',
      winner: 'Sale quien gana',
      rotate: 'La salida rota',
    },
    branching: {
      none: 'Una sola fila',
      'first-double': 'El primer doble abre ramas',
      'all-doubles': 'Todo doble abre ramas',
      trains: 'Trenes',
      feet: 'Tres dedos por doble',
    },
    draws: {
      0: 'No se roba',
      1: 'Robas una',
      3: 'Robas hasta tres',
      unlimited: 'Robas hasta poder jugar',
    },
    freeDraw: { yes: 'Puedes robar por gusto', no: 'Solo robas si no llevas' },
    reserve: (n) =>
      n === 0 ? 'El pozo se puede vaciar' : `${agree(n, 'Queda', 'Quedan')} ${tiles(n)} en el pozo`,
    blockWinner: {
      'side-total': 'Tranque: gana el lado más bajo',
      'lightest-hand': 'Tranque: gana la mano más baja',
      nobody: 'Tranque: nadie gana',
    },
    blockTie: { none: 'Empate: nadie anota', 'fewest-tiles': 'Desempate por menos fichas' },
    award: {
      opponents: 'Anotas las pintas rivales',
      'opponents-net': 'Pintas rivales menos las tuyas',
      'all-hands': 'Anotas todas las pintas',
      one: 'Un punto por ronda',
      'opponents-rounded': 'Pintas rivales, redondeadas a cinco',
      penalty: 'Tus pintas cuentan en contra',
    },
    endScore: {
      fives: 'Las puntas anotan por cincos',
      'fives-and-threes': 'Las puntas anotan por cincos y treses',
    },
    target: (target) => (target === 0 ? 'Una ronda' : `A ${target}`),
    exactTarget: (target) => `A ${count(target, 'exacto', 'exactos')}`,
    rounds,
    capicua: (bonus) => `Capicúa +${bonus}`,
    passBonus: (bonus) => `Pase corrido +${bonus}`,
    sixLove: 'Seis a cero',
  },

  rules: {
    headings: { deal: 'El reparto', play: 'El juego', score: 'La puntuación' },
    set: (set, size) => `El dominó de doble ${set} tiene ${size} fichas.`,
    hand: (deals) => `Cada persona recibe ${deals.join('; ')}.`,
    handFor: (size, fewest, most) =>
      `${tiles(size)} en una mesa de ${fewest === most ? fewest : `${fewest} a ${most}`}`,
    teams: 'Tu pareja se sienta enfrente y anota contigo, pero nunca ves sus fichas.',
    anticlockwise: 'El turno corre hacia la derecha, en sentido antihorario.',
    lead: {
      lot: 'Cada cual levanta una ficha y sale quien tenga más pintas. Esas fichas se devuelven.',
      'highest-double':
        'Quien tenga el doble más alto debe salir con él. Si nadie tiene dobles, se reparte de nuevo.',
      'round-double':
        'La primera ronda abre con el doble más alto, la segunda con el siguiente, y así sucesivamente. Si nadie lo tiene, se roba por turnos hasta que aparezca.',
    },
    nextLead: {
      'as-first': 'En las demás rondas se sale igual.',
      winner:
        'Quien gana una ronda sale en la siguiente con la ficha que quiera. Tras un empate, la salida se decide de nuevo.',
      rotate: 'Después, la salida avanza un puesto en cada ronda.',
    },
    matching: 'En tu turno, pon una ficha en una punta abierta que tenga el mismo número.',
    branching: {
      none: 'Las fichas forman una sola fila, con los dobles atravesados.',
      'first-double': 'El primer doble es un cruce: admite fichas por los cuatro lados.',
      'all-doubles': 'Todos los dobles admiten fichas por los cuatro lados.',
      trains:
        'Los trenes parten de un doble central, que baja un número en cada ronda. Juega en tu tren, en el mexicano o en uno abierto. Si pasas, tu tren queda abierto hasta que juegues en él. Tras un doble pones otra ficha; si queda sin cubrir, hay que cubrirlo antes que nada, salvo que ya no haya con qué.',
      feet: 'El doble de salida necesita cuatro fichas, y los demás tres, antes de jugar en otra parte, salvo que no queden suficientes de ese número.',
    },
    draws: {
      0: 'No se roba: si no puedes jugar, pasas.',
      1: 'Si no puedes jugar, robas una ficha; si no sirve, pasas.',
      3: 'Si no puedes jugar, robas hasta que una ficha sirva, tres como máximo; luego pasas.',
      unlimited:
        'Si no puedes jugar, robas hasta que una ficha sirva; si no queda qué robar, pasas.',
    },
    freeDraw: 'Tras la salida también puedes robar por gusto, pero no pasar mientras puedas jugar.',
    reserve: (n) => `Al robar hay que dejar ${tiles(n)} en el pozo.`,
    endScore: {
      fives:
        'Tras cada ficha se suman las puntas; un doble en la punta cuenta sus dos mitades. Un múltiplo de cinco se anota al momento. El primer doble deja de contar cuando tiene cubiertos sus dos lados largos.',
      'fives-and-threes':
        'Tras cada ficha se suman las puntas; un doble en la punta cuenta sus dos mitades. Si la suma se divide exactamente en cincos o en treses, anotas un punto por cada uno.',
    },
    goingOut: 'Gana la ronda quien domina, es decir, quien se queda primero sin fichas.',
    bothOut: 'Una pareja gana la ronda cuando sus dos integrantes se quedan sin fichas.',
    blockWinner: {
      'side-total': 'Si nadie puede jugar ni robar, hay tranque y gana quien tenga menos pintas.',
      'lightest-hand':
        'Si nadie puede jugar ni robar, hay tranque y gana el lado de la persona con menos pintas.',
      nobody: 'Si nadie puede jugar, hay tranque y nadie gana la ronda.',
    },
    together: 'Las pintas de una pareja se suman.',
    blockTie: {
      none: 'Si hay empate, nadie anota.',
      'fewest-tiles':
        'Si hay empate, gana quien tenga menos fichas; si el empate sigue, nadie anota.',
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
    },
    doubleBlank: (cost) => `La blanca doble cuesta ${cost}.`,
    capicua: (bonus) =>
      `Capicúa: dominar con una ficha que va en ambas puntas, y no es un doble, da ${points(bonus)} más.`,
    passBonus: (bonus) =>
      `Si tras tu ficha pasan las otras tres personas, tu equipo anota ${points(bonus)}, salvo que haya tranque.`,
    sixLove: 'Seis a cero: si el equipo sin puntos gana una ronda, el marcador vuelve a cero.',
    oneRound: 'La partida es de una sola ronda.',
    target: (target, most) =>
      `Gana la partida quien llegue primero a ${points(target)}, o quien vaya delante tras ${rounds(most)}.`,
    exactTarget: 'Hay que llegar a la meta exacta: una anotación que se pase no cuenta.',
    rounds: (n) => `Gana el total más bajo tras ${rounds(n)}.`,
    houseNote: 'Subrayado: las reglas de la casa en esta mesa.',
  },

  commands: {
    domino: 'Juega al dominó',
    start: 'Abre una mesa en este canal',
    join: 'Siéntate o recupera tu puesto',
    leave: 'Deja la mesa',
    deal: 'Reparte y empieza la partida',
    hand: 'Mira tus fichas en privado',
    play: 'Pon una ficha',
    draw: 'Roba del pozo',
    board: 'Trae la mesa aquí abajo',
    end: 'Termina la partida',
    leaderboard: 'La clasificación de este servidor',
    stats: 'Las estadísticas de alguien',
    history: 'Tus partidas, con repetición',
    games: 'Tus mesas y dónde te toca',
    rules: 'Consulta las reglas',
    help: 'Cómo se juega aquí',
    forgetMe: 'Borra tus datos de este servidor',
    admin: 'Ajustes de dominó de este servidor',
    adminShow: 'Muestra los ajustes',
    adminRules: 'Guarda el juego habitual y las reglas de la casa',
    adminClock: 'Guarda el tiempo habitual por turno',
    adminThread: 'Si las partidas tienen su propio hilo',
    adminLanguage: 'El idioma de los mensajes públicos',
    adminChannels: 'Limita las partidas a ciertos canales',
    adminVoid: 'Anula una partida',
    adminNewSeason: 'Reinicia las clasificaciones',
  },
  options: {
    rules: 'Qué juego',
    computers: 'Cuántas máquinas se sientan',
    level: 'El nivel de las máquinas',
    clock: 'Tiempo por turno',
    thread: 'Jugar en un hilo nuevo',
    alwaysThread: 'Si lo omites, solo las partidas lentas',
    cut: 'Cualquier palabra; cambia la mezcla',
    tile: 'La ficha, como 6-4',
    end: 'En qué punta, si puedes elegir',
    period: 'Desde siempre o este mes',
    by: 'Cómo ordenar',
    player: 'De quién',
    language: 'Si lo omites, el del servidor',
    addChannel: 'Permitir partidas aquí',
    removeChannel: 'Quitar este de la lista',
    anywhere: 'Vaciar la lista y permitir cualquier canal',
    match: 'La partida',
    house: {
      set: 'El doble más alto',
      target: 'Puntos para ganar; 0 es una ronda',
      rounds: 'Rondas de Tren mexicano o Pata de gallina',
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
      capicua: 'Premio por dominar por ambas puntas',
      passBonus: 'Premio por hacer pasar a la mesa',
      sixLove: 'Ganar desde cero borra el marcador',
    },
  },

  buttons: {
    join: 'Sentarme',
    leave: 'Levantarme',
    addComputer: 'Añadir máquina',
    switchTeam: 'Otro equipo',
    deal: 'Repartir',
    myHand: 'Mis fichas',
    refresh: 'Actualizar',
    draw: 'Robar',
    back: 'Volver',
    nextRound: 'Otra ronda',
    scores: 'Marcador',
    endMatch: 'Terminar',
    rematch: 'Revancha',
    replay: 'Repetición',
    review: 'Análisis',
    download: 'Descargar',
    leaderboard: 'Clasificación',
    inThread: 'Jugar en un hilo',
    previous: 'Anterior',
    next: 'Siguiente',
    confirm: 'Confirmar',
    cancel: 'Cancelar',
  },

  seats: {
    computer: (n) => `Máquina ${n}`,
    seat: (n) => `Puesto ${n}`,
    forgotten: 'Exparticipante',
    team: (letter) => `Equipo ${letter}`,
    host: 'organiza',
    away: 'ausente',
    passedOn: (numbers) => `pasó a ${numbers.join(', ')}`,
  },

  lobby: {
    title: (game) => `Dominó: ${game}`,
    seats: (taken, most) => `Puestos (${taken} de ${most})`,
    clock: (pace, ms) => `${pace} (${span(ms)} por turno)`,
    waiting: (missing) =>
      `${agree(missing, 'Falta', 'Faltan')} ${count(missing, 'persona', 'personas')}: pulsa **Sentarme**, o quien organiza puede **Añadir máquina**.`,
    ready: (name) => `${name} puede **Repartir** cuando no falte nadie.`,
    closes: (when) => `Se cierra ${when} si no hay actividad`,
    hash: (hash) => `Hash del reparto ${hash}`,
    hostMenu: 'Quien organiza: puestos y máquinas',
    remove: (name) => `Quitar a ${name}`,
    shuffle: 'Sortear los equipos',
    level: (level) => `Máquinas: ${level}`,
    seated: 'Ya tienes puesto. Tus fichas aparecerán aquí al repartir.',
    changed: 'La mesa tiene ahora estas reglas.',
    closed: 'Esta mesa se cerró antes de repartir. `/domino start` abre otra.',
    threadName: (game, name) => `Dominó con ${name}: ${game}`,
    inThread: (name, thread) => `${name} abrió una mesa de dominó en ${thread}.`,
  },

  play: {
    round: (n) => `Ronda ${n}`,
    roundOf: (n, total) => `Ronda ${n} de ${total}`,
    lead: {
      lot: (name, drawn) => `${name} levantó la ficha más alta (${pips(drawn)}) y tiene la salida.`,
      highestDouble: (name) => `${name} sale con el doble más alto.`,
      drawnFor: (name) =>
        `Nadie tenía el doble de salida, así que se robó por turnos hasta que lo encontró ${name}.`,
      redealt: 'Nadie tenía dobles, así que se repartió de nuevo.',
      other: (name) => `${name} tiene la salida.`,
    },
    cut: (word) => `Fichas mezcladas con «${word}».`,
    laid: (name, tile) => `${name} pone ${tile}`,
    onTrain: (train) => `en el tren ${train}`,
    ends: (sum) => `suma ${sum}`,
    bust: 'se pasa, no cuenta',
    drew: (name, n) => `${name} roba ${tiles(n)}`,
    passed: (name, numbers) =>
      numbers.length > 0 ? `${name} pasa a ${and(numbers)}` : `${name} pasa`,
    passBonus: (name, bonus) => `Pase corrido: +${bonus} para ${name}`,
    youDrew: (drawn) => `Robaste ${and(drawn)}.`,
    timedOut: (name) => `Se acabó el tiempo y se hizo una jugada por ${name}.`,
    toPlay: (name) => `Le toca a ${name}`,
    yourTurn: 'Te toca',
    mustDraw: 'No llevas: roba',
    again: 'Tras un doble se pone otra ficha.',
    cover: (doubles) => `Primero hay que cubrir ${or(doubles)}.`,
    foot: (double, toes) => `Antes, ${double} necesita ${tiles(toes)} más.`,
    awaitDouble: (number) => `La ronda abre con el doble ${number}.`,
    openTrains: (names) =>
      `${agree(names.length, 'Tren abierto', 'Trenes abiertos')}: ${and(names)}.`,
    away: (names) => `Una máquina juega por ${and(names)}.`,
    claim:
      'Los demás pueden seguir jugando o reclamar la partida con `/domino end`; quien se fue la pierde.',
    youLeft: 'Dejaste la mesa y una máquina juega tus fichas. Con **Sentarme** las recuperas.',
    paused: (when) =>
      `En pausa: no hay nadie. Pulsa **Mis fichas** para seguir, o la mesa se cierra ${when}.`,
    endVotes: (names) =>
      `${and(names)} ${agree(names.length, 'quiere', 'quieren')} terminar la partida. Termina si toda la mesa acepta.`,
    reminder: (mention, when) => `${mention}, te toca. El tiempo se acaba ${when}.`,
    where: (tile) => `¿Dónde pones ${tile}?`,
    on: (end) => `En ${end}`,
    yourTrain: 'tu tren',
    mexicanTrain: 'Tren mexicano',
    emptyBoard: 'Esperando la salida',
    boneyard: 'Pozo',
    endsSum: (sum) => `Suma ${sum}`,
    lacks: (permissions) =>
      `Aquí me ${agree(permissions.length, 'falta', 'faltan')} ${and(permissions)}, así que esta mesa puede quedarse atrás. \`/domino board\` la pone al día.`,
  },
  permissions: {
    ViewChannel: '«Ver canal»',
    SendMessages: '«Enviar mensajes»',
    SendMessagesInThreads: '«Enviar mensajes en hilos»',
    AttachFiles: '«Adjuntar archivos»',
    CreatePublicThreads: '«Crear hilos públicos»',
  },

  result: {
    wentOut: (name) => `¡Dominó de ${name}!`,
    reached: (name, target) => `${name} llega a ${target}.`,
    blocked: 'Tranque: nadie puede jugar.',
    bySide: (names, theirs, others) =>
      `Menos pintas: ${names}, con ${theirs} contra ${and(others)}.`,
    byHand: (name, theirs, others) =>
      `Mano más baja: ${name}, con ${theirs} contra ${and(others)}.`,
    byTiles: (names, level, held) =>
      `Empate a ${pips(level)}, así que gana quien tiene menos fichas: ${names}, con ${held}.`,
    level: (level) => `Empate a ${pips(level)}, así que nadie anota.`,
    award: (names, sum) => `Puntos para ${names}: ${sum}`,
    rounded: (to) => `redondeado a ${to}`,
    floor: 'cuenta como 0',
    capicua: 'de capicúa',
    overshot: 'Eso se pasaría de la meta, así que no cuenta.',
    charged: 'Cada cual se anota sus pintas en contra.',
    reset: 'Se rompe el seis a cero: el marcador empieza de nuevo.',
    out: 'sin fichas',
    score: (totals) => `Marcador · ${totals}`,
    nextDeal: (when) => `Se reparte ${when}, o cuando toda la mesa esté lista.`,
    ready: (names) => `Ya ${agree(names.length, 'está', 'están')}: ${and(names)}.`,
    winsRound: (names) => `${and(names)} ${agree(names.length, 'gana', 'ganan')} la ronda`,
    winsMatch: (names) => `${agree(names.length, 'Gana', 'Ganan')} ${and(names)}`,
    noWinner: 'Nadie gana',
    celebrate: { capicua: '¡Capicúa!', sixLove: '¡Seis a cero!' },
    endings: {
      forfeit: 'La partida terminó antes de tiempo, y la pierde quien se fue.',
      agreed: 'La mesa acordó terminar esta partida.',
      moderator: 'La moderación terminó esta partida.',
      abandoned: 'No queda nadie, así que esta partida se cierra.',
      unreachable: 'Esta partida se cerró porque su canal desapareció.',
    },
    absent: (names) =>
      `${and(names)} ${agree(names.length, 'no se quedó y pierde', 'no se quedaron y pierden')} la partida.`,
    ratings: (changes) => `Rating · ${changes}`,
    unrated: {
      unfinished: 'Sin rating: la partida no se terminó.',
      computers: 'Sin rating: juega una máquina. Las victorias contra máquinas van aparte.',
      'no-show': 'Sin rating: alguien no se presentó a la revancha.',
      repeat: 'Sin rating: demasiadas victorias hoy contra las mismas personas.',
      voided: 'La moderación anuló esta partida.',
    },
    secret: (secret) => `Secreto ${secret}`,
    sheet: 'Hoja de anotación',
    emptySheet: 'Aún no ha terminado ninguna ronda.',
    earlierRounds: (n) => `… ${count(n, 'ronda anterior', 'rondas anteriores')}`,
    ends: { domino: 'dominó', blocked: 'tranque', target: 'meta' },
  },

  alt: {
    tile: (a, b) => (a === b ? `doble ${a}` : `${a} ${b}`),
    empty: 'Aún no hay fichas en la mesa.',
    laid: (n, last) => `${tiles(n)} en la mesa; la última fue ${last}.`,
    ends: (ends) => `Puntas abiertas: ${and(ends)}.`,
    train: (label, owner, number) => `tren ${label} (${owner}) en ${number}`,
    hand: (held) => `Tus fichas: ${held.join(', ')}.`,
    playable: (held) => `Puedes jugar ${or(held)}.`,
  },

  records: {
    leaderboard: 'Clasificación',
    page: (page, pages) => `Página ${page} de ${pages}`,
    allGames: 'Todos los juegos',
    periods: { all: 'Desde siempre', month: 'Este mes' },
    by: { rating: 'Rating', wins: 'Victorias', 'computer-wins': 'Victorias vs. máquinas' },
    games: 'Partidas',
    computerWins: 'Contra máquinas',
    season: (n) => `Temporada ${n}`,
    provisional: '? provisional: aún lleva pocas partidas',
    emptyBoard: 'Aún no hay nadie. Termina una partida y estrena la lista.',
    unranked: 'Aún no estás en esta lista.',
    line: (rating, won, games) =>
      `rating ${rating}, ${wins(won)} en ${count(games, 'partida', 'partidas')}`,
    computerLine: (won) => `${wins(won)} contra máquinas`,
    record: 'Ganó, perdió, empató',
    streak: 'Racha (mejor)',
    partner: 'Mejor pareja',
    rival: 'Mayor rival',
    noRatings: 'Aún sin partidas con rating',
    noStats: (name) => `${name} aún no ha terminado ninguna partida aquí.`,
    history: 'Tus partidas',
    noHistory: 'Aún no has terminado ninguna partida aquí.',
    results: { won: 'Victoria', lost: 'Derrota', tied: 'Empate', none: 'No cuenta' },
    retention: (days) => `Las partidas se guardan ${days} días.`,
    noRecord: 'Esa partida no está guardada: sigue en juego o es demasiado antigua.',
    move: (n, moves) => `jugada ${n} de ${moves}`,
    dealt: 'El reparto',
    download: 'La partida completa. `domino verify` comprueba cada reparto, jugada y anotación.',
    noUploads: 'Discord bloquea las subidas en este servidor, así que no puedo enviar el archivo.',
    review: 'Tu análisis',
    notYours: 'El análisis es solo para quienes jugaron. Cualquiera puede ver la **Repetición**.',
    reviewBusy: 'Las máquinas están ocupadas. Vuelve a pedirlo en un minuto.',
    reviewClean: 'Ninguna jugada destaca como error.',
    reviewBasis: (judged, choices) =>
      `Análisis de ${judged} de ${count(choices, 'decisión real', 'decisiones reales')}, por simulación, según lo que podías saber en ese momento.`,
    mistake: (round, played, better) => `Ronda ${round}: elegiste ${played}; era mejor ${better}.`,
    moveOn: (tile, end) => `${tile} en ${end}`,
    drawing: 'robar',
    gainPercent: (gain) => `Alrededor de ${wins(gain)} más en 100 rondas así.`,
    gainPoints: (gain) => `Vale alrededor de ${points(gain)}.`,
  },

  notes: {
    leftLobby: 'Dejaste la mesa.',
    leftMatch:
      'Dejaste la mesa y una máquina juega tus fichas. Con `/domino join` las recuperas; si no vuelves, la partida te cuenta como derrota.',
    ended: 'La mesa está cerrada.',
    voted: 'Pediste terminar la partida. Termina cuando acepten quienes siguen en la mesa.',
    cancelled: 'No se cambió nada.',
    games: 'Tus mesas',
    noGames: 'No estás en ninguna mesa de este servidor. `/domino start` abre una.',
    inLobby: 'aún sin repartir',
    more: (n) => `… y ${n} más`,
    forgetAsk:
      '¿Borrar tu rating, tus estadísticas y tu historial de este servidor? Tu nombre desaparece de las partidas pasadas, y una máquina ocupa cualquier puesto que tengas. No se puede deshacer.',
    forgotten: 'Se borraron tus datos de este servidor.',
    help: (days) =>
      [
        '## Dominó',
        '1. `/domino start` abre una mesa. Quien quiera jugar pulsa **Sentarme**; si no hay nadie más, pulsa **Añadir máquina**.',
        '2. Quien organiza pulsa **Repartir**. Tus fichas llegan en un mensaje que solo ves tú.',
        '3. Toca una ficha para ponerla. El pase es automático. Si pierdes de vista tus fichas, pulsa **Mis fichas**.',
        '',
        '`/domino play`, `draw`, `hand` y `board` hacen lo mismo por escrito.',
        '`/domino rules` explica los juegos, y las opciones de `/domino start` fijan las reglas de la casa.',
        '`/domino leave` cede tu puesto a una máquina, y `/domino end` termina la partida si toda la mesa acepta.',
        '`/domino games`, `leaderboard`, `stats` y `history` muestran cómo te va.',
        '### Privacidad',
        `Guardo tu ID y tu nombre de Discord con tus partidas y tu rating, solo para este servidor, y nunca leo tus mensajes. Las partidas se guardan ${days} días. \`/domino forget-me\` borra tus datos. Para todo lo demás, pregunta a quien aloja este bot.`,
      ].join('\n'),
  },

  admin: {
    title: 'Dominó en este servidor',
    saved: 'Guardado. Se aplica a las mesas nuevas.',
    game: (game) => `Juego habitual: ${game}`,
    clock: (clock) => `Ritmo habitual: ${clock}`,
    thread: {
      yes: 'Las partidas tienen su propio hilo.',
      no: 'Las partidas se juegan en el canal.',
      auto: 'Solo las partidas lentas tienen hilo.',
    },
    channels: (channels) =>
      `Las partidas pueden empezar en ${channels.length > 0 ? or(channels) : 'cualquier canal'}.`,
    tooManyChannels: (most) => `En la lista caben ${most} canales como máximo. Quita uno primero.`,
    language: (language) => `Idioma de los mensajes públicos: ${language}`,
    voidAsk: (match) =>
      `¿Anular esta partida y revertir sus victorias y cambios de rating?\n${match}`,
    voided: 'La partida queda anulada y sus cambios, revertidos.',
    notVoided: {
      'not-found': 'Esa partida no está guardada. Elige una de la lista.',
      'already-void': 'Esa partida ya está anulada.',
      'not-counted': 'Esa partida no contó, así que no hay nada que revertir.',
      'past-season': 'Esa partida es de una temporada ya cerrada.',
    },
    seasonAsk:
      '¿Empezar una temporada nueva? Se reinician todas las clasificaciones y los ratings de este servidor. No se puede deshacer.',
    seasonStarted: (n) => `Empieza la temporada ${n}.`,
  },

  refusals: {
    plain: {
      'no-table': 'No hay mesa en este canal. `/domino start` abre una.',
      'match-over': 'Esa partida ya terminó. `/domino start` abre una mesa nueva.',
      'not-dealt': 'Aún no se han repartido las fichas. Quien organiza pulsa **Repartir**.',
      'already-dealt':
        'Aquí ya se repartió. Puedes mirar, o abrir otra mesa con `/domino start thread:true`.',
      'not-seated':
        'No estás jugando en esta mesa. Antes del reparto puedes sentarte con `/domino join`.',
      'has-left': 'Dejaste esta partida. Con `/domino join` recuperas tu asiento.',
      'seat-gone': 'Ese puesto ya está libre.',
      'uneven-teams':
        'Cada equipo necesita dos personas. Alguien debe pulsar **Otro equipo**, o quien organiza puede sortearlos.',
      'no-teams': 'Este juego no tiene equipos. La opción `teams:true` los añade.',
      stale: 'La partida ya había avanzado, así que ese botón no hizo nada. Así está ahora.',
      'round-over': 'Esta ronda ya terminó. Enseguida se reparte la siguiente.',
      'must-play': 'Tienes una ficha que sirve, así que debes jugar.',
      'nothing-to-draw': 'No hay nada que robar. Pon una ficha que sirva.',
      'too-few-players':
        'Para jugar hacen falta dos. Espera a que alguien pulse **Sentarme**, o pulsa **Añadir máquina**.',
      'too-many-players':
        'En una mesa caben ocho como máximo. `/domino start thread:true` abre otra.',
      'needs-target':
        'En este juego se anota sobre la marcha, así que `target` debe ser mayor que 0.',
      'six-love-needs-one':
        'El seis a cero cuenta rondas, no pintas. Añade `award:one` o quita `six-love`.',
      'capicua-needs-line':
        'La capicúa necesita una fila con dos puntas. Añade `branching:none` o quita `capicua`.',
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
      `Con manos de este tamaño, las fichas no alcanzan para ${seats} personas: hace falta ${or(ways)}. Quien organiza puede cambiarlo con \`/domino start\`.`,
    fixedRule: (game, option, takes) =>
      `El juego «${game}» no tiene la opción ${option}. Quítala, o usa ${or(takes)}.`,
    tooManyRounds: (most) =>
      `Cada ronda necesita su propio doble, así que estas fichas dan para ${most} rondas como máximo. Elige menos, o un \`set\` más grande.`,
    needsTeams: (option) => `${option} es una regla para parejas. Añade \`teams:true\` o quítala.`,
    unknownValue: (option, text, values) =>
      `${option} no puede ser «${text}». Admite ${or(values)}.`,
    wrongChannel: (channels) => `En este servidor, las partidas empiezan en ${or(channels)}.`,
    noThread: (permissions) =>
      `No puedo abrir un hilo aquí sin ${and(permissions)}. Añade \`thread:false\` para jugar en el canal.`,
    threadFailed:
      'Discord no quiso abrir un hilo aquí. Inténtalo de nuevo, o añade `thread:false` para jugar en el canal.',
    notAPlayer:
      'Solo quienes jugaron pueden pedir la revancha. Con `/domino start` abres tu propia mesa.',
    needsManager: 'Para eso hace falta el permiso «Gestionar servidor».',
    serverOnly: 'Al dominó se juega en los canales de un servidor.',
    tooFast: 'Vas más rápido de lo que puedo seguir. Espera unos segundos.',
    unknown: 'No conozco ese botón o comando. `/domino help` muestra lo que sé hacer.',
    storeDown:
      'Mi almacenamiento no respondió, así que no sé si eso se hizo. Mira la mesa e inténtalo de nuevo en un momento; un botón nunca cuenta dos veces.',
    damaged:
      'Los datos de esta mesa están dañados y no se puede seguir. La moderación puede quitarla con `/domino end`.',
    fault: 'Algo falló de mi lado. Inténtalo de nuevo; `/domino hand` muestra cómo va la partida.',
  },
};
