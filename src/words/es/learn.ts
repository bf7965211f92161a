import type { Words } from '../en/index.ts';

export const learn: Words['learn'] = {
  command: 'Aprende a jugar en dos minutos',
  home: '¿Primera vez? **Aprender a jugar** lleva dos minutos.',
  start: 'Aprender a jugar',
  all: 'Lecciones',
  pick: 'Elige la que quieras. Cada una dura un minuto o dos.',
  step: (step, steps) => `Paso ${step} de ${steps}`,
  next: (name) => `Sigue: ${name}`,
  done: '¡Lección terminada!',
  allDone: '¡Era la última lección!',
  noScore: (sum) => `Las puntas sumarían ${sum}, y eso no anota.`,
  lessons: {
    basics: {
      name: 'Lo básico',
      about: 'casar, robar, pasar y dominar',
      intro:
        'Quédate sin fichas antes que nadie. Los círculos dorados son las dos puntas abiertas: 6 y 3.',
    },
    partners: {
      name: 'Parejas',
      about: 'jugar en equipo',
      intro: 'Ganas junto con tu pareja, enfrente. Salió con 5|5, así que tendrá más cincos.',
    },
    counting: {
      name: 'Contar',
      about: 'saber qué queda',
      intro:
        'Cada número está en siete fichas. Hay cinco con un 3 en la mesa, y tú llevas las otras dos.',
    },
    fives: {
      name: 'Cincos',
      about: 'anotar mientras juegas',
      intro: 'En Cincos, si las puntas suman 5, 10, 15…, anotas esos puntos.',
    },
    trains: {
      name: 'Trenes',
      about: 'lo básico del tren mexicano',
      intro: 'Cada cual arma su tren desde el doble del centro, 12|12. El tuyo es el tren A.',
    },
  },
  steps: {
    match: {
      ask: 'Toca la ficha que tiene un 6 o un 3.',
      right: 'Tu 6 casó con el 6, y esa punta ahora es un 1. Tu rival puso 3|2 en la otra.',
    },
    draw: {
      ask: 'Ninguna de tus fichas tiene un 1 ni un 2. Pulsa Robar.',
      right: 'Robaste 4|1 del pozo, las fichas que sobran. Era la última.',
    },
    layDrawn: {
      ask: 'Tu ficha nueva va. Ponla.',
      right: 'Tu rival respondió con 5|2. Las puntas son 4 y 5, y tu 5|4 va en las dos.',
    },
    chooseEnd: {
      ask: 'Toca 5|4 y tapa la punta que no sirve a tus otras fichas.',
      right: 'Las dos puntas son 4. Tu rival no lleva cuatros ni puede robar, y tuvo que pasar.',
      wrong: 'Eso deja un 5 abierto, y solo 5|4 tiene un 5. Pon 5|4 en el 5.',
    },
    readPass: {
      ask: 'Deja abiertos solo cuatros, para que tu rival vuelva a pasar.',
      right: 'Tu rival volvió a pasar. Recuerda cada pase: dice qué le falta a alguien.',
      wrong: 'Eso abre una blanca, y tu rival puede llevarla.',
    },
    goOut: {
      ask: 'Pon tu última ficha y gana la ronda.',
      right: '¡Dominaste! Anotas las pintas que le quedan a tu rival: 6|0 y 3|1 dan 10 puntos.',
    },
    keepNumber: {
      ask: 'Juega, pero deja abierto el 5 de tu pareja.',
      right: 'Respetaste el 5, pero lo tapó un rival. Luego tu pareja pasó a 3 y 6.',
      wrong: 'Eso tapa el 5 que quiere tu pareja. Juega en el 2.',
    },
    freePartner: {
      ask: 'Ayúdale: tapa el 6 sin abrir un 3.',
      right:
        'Tu pareja pudo volver a jugar: 5|4 en tu 4. Si domina cualquiera de los dos, gana el equipo.',
      wrong: 'Eso deja abierto un 6 o un 3, y tu pareja no lleva ninguno.',
    },
    countNumber: {
      ask: 'Abre un 3: nadie más puede jugar ahí.',
      right:
        'Esa punta es solo tuya. Si nadie puede jugar, hay tranque: gana quien lleva menos pintas.',
      wrong: 'Eso abre un 1, y tu rival puede llevarlo.',
    },
    block: {
      ask: 'Llevas pocas, así que tranca: deja un 3 en cada punta.',
      right:
        'Ya salieron los siete treses y nadie puede jugar. Tienes 4 pintas contra 22, y anotas la diferencia: 18.',
      wrong:
        'Así no queda un 3 en cada punta, y tu rival quizá siga. Tapa la blanca con tu último 3.',
    },
    addEnds: {
      ask: 'Las puntas son 6 y 2. Haz que sumen 5.',
      right: '3 + 2 = 5 puntos. Un botón verde muestra lo que anotaría una ficha.',
    },
    countDouble: {
      ask: 'Un doble en una punta cuenta sus dos mitades. Suma 10.',
      right: '3 + 3 + 4 = 10 puntos. Tu rival puso 5|4, así que las puntas suman 11.',
    },
    spinner: {
      ask: 'Un doble tapado ya no cuenta. Anota otra vez.',
      right:
        '0 + 5 = 5 puntos. El primer doble abre una cruz: ahora también se juega por sus otros dos lados.',
    },
    ownTrain: {
      ask: 'Empieza tu tren: toca 12|5 y elige A.',
      right: 'Tu tren termina en 5, y solo tú puedes jugar en él. Tu rival empezó el tren B.',
      wrong: 'Tus cincos solo podrán seguir si 12|5 empieza el tren A.',
    },
    mexicanTrain: {
      ask: 'En M, el tren mexicano, juega cualquiera. Empiézalo con un 12.',
      right: 'Tu rival robó, siguió sin poder jugar y pasó. Eso te abre su tren.',
      wrong: 'Esa va en tu tren y puede esperar. Usa 12|3 mientras puedas.',
    },
    openTrain: {
      ask: 'Pon una ficha en el tren B mientras está abierto.',
      right: 'Tu rival jugó en su propio tren, y así lo volvió a cerrar.',
      wrong: 'Tu tren puede esperar, pero B puede cerrarse. Termina en 8.',
    },
    layDouble: {
      ask: 'Tras un doble pones otra ficha. Pon 5|5.',
      right: 'Un doble hay que cubrirlo antes de jugar en otro sitio.',
      wrong: 'Eso tapa tu único 5 y te ahorca el doble.',
    },
    coverDouble: {
      ask: 'Cúbrelo con tu última ficha.',
      right:
        '¡Dominaste! En este juego las pintas que quedan cuentan en contra, y gana el total más bajo.',
    },
  },
};
