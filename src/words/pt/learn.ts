import type { Words } from '../en/index.ts';

export const learn: Words['learn'] = {
  command: 'Aprenda a jogar em dois minutos',
  home: 'Primeira vez? **Aprender a jogar** leva dois minutos.',
  start: 'Aprender a jogar',
  all: 'Todas as lições',
  pick: 'Escolha qualquer uma. Cada lição leva um ou dois minutos.',
  step: (step, steps) => `Passo ${step} de ${steps}`,
  next: (name) => `A seguir: ${name}`,
  done: 'Lição concluída!',
  allDone: 'Essa foi a última lição!',
  noScore: (sum) => `As pontas somariam ${sum}, e isso não marca nada.`,
  lessons: {
    basics: {
      name: 'O básico',
      about: 'encaixar, comprar, passar e bater',
      intro:
        'Acabe com as suas pedras primeiro. Os círculos dourados são as duas pontas abertas: 6 e 3.',
    },
    partners: {
      name: 'Duplas',
      about: 'jogar em parceria',
      intro: 'Você vence junto com a sua dupla, à frente. Ela saiu com 5|5 e deve ter mais cincos.',
    },
    counting: {
      name: 'Contagem',
      about: 'saber o que resta',
      intro:
        'Cada número aparece em sete pedras. Cinco pedras com 3 já estão na mesa, e as outras duas são suas.',
    },
    fives: {
      name: 'Cincos',
      about: 'marcar durante o jogo',
      intro: 'No Ponta de 5, se as pontas somam 5, 10, 15…, você marca esses pontos.',
    },
    trains: {
      name: 'Trens',
      about: 'o básico do trem mexicano',
      intro: 'Cada pessoa monta um trem a partir da carroça do centro, 12|12. O seu é o trem A.',
    },
  },
  steps: {
    match: {
      ask: 'Toque na pedra que tem um 6 ou um 3.',
      right: 'O seu 6 encaixou no 6, e essa ponta agora é um 1. O rival jogou 3|2 na outra.',
    },
    draw: {
      ask: 'Nenhuma das suas pedras tem 1 ou 2. Toque em Comprar.',
      right: 'Você comprou 4|1 do monte, as pedras que sobram. Era a última.',
    },
    layDrawn: {
      ask: 'A pedra nova serve. Jogue-a.',
      right: 'O rival respondeu com 5|2. As pontas agora são 4 e 5, e a sua 5|4 serve nas duas.',
    },
    chooseEnd: {
      ask: 'Toque em 5|4 e cubra a ponta que não serve para as suas outras pedras.',
      right: 'As duas pontas são 4. O rival não tem 4 nem o que comprar, e teve que passar.',
      wrong: 'Isso deixa um 5 aberto, e só 5|4 tem um 5. Jogue 5|4 no 5.',
    },
    readPass: {
      ask: 'Deixe só o 4 aberto, para o rival passar de novo.',
      right: 'O rival passou de novo. Guarde cada passe: ele mostra o que falta a alguém.',
      wrong: 'Isso abre um branco, que o rival pode ter.',
    },
    goOut: {
      ask: 'Jogue a última pedra e vença a rodada.',
      right: 'Você bateu! Você marca as pintas que sobraram com o rival: 6|0 e 3|1 dão 10 pontos.',
    },
    keepNumber: {
      ask: 'Jogue, mas deixe aberto o 5 da sua dupla.',
      right: 'Você respeitou o 5, mas um rival o cobriu. Depois a sua dupla passou em 3 e 6.',
      wrong: 'Isso cobre o 5 que a sua dupla quer. Jogue no 2.',
    },
    freePartner: {
      ask: 'Ajude: cubra o 6 sem abrir um 3.',
      right: 'A sua dupla voltou a jogar: 5|4 no seu 4. Se um de vocês bater, os dois vencem.',
      wrong: 'Isso deixa um 6 ou um 3 aberto, e a sua dupla não tem nenhum dos dois.',
    },
    countNumber: {
      ask: 'Abra um 3: ninguém mais pode jogar nele.',
      right:
        'Essa ponta é só sua. Se ninguém puder jogar, o jogo fecha: vence quem tem menos pintas.',
      wrong: 'Isso abre um 1, que o rival pode ter.',
    },
    block: {
      ask: 'Você tem poucas, então feche: deixe 3 nas duas pontas.',
      right:
        'As sete pedras com 3 já saíram, e ninguém pode jogar. Você tem 4 pintas contra 22 e marca a diferença: 18.',
      wrong:
        'Assim não fica 3 nas duas pontas, e o rival talvez continue. Cubra o branco com o seu último 3.',
    },
    addEnds: {
      ask: 'As pontas são 6 e 2. Faça a soma dar 5.',
      right: '3 + 2 = 5 pontos. Um botão verde mostra quanto a pedra marcaria.',
    },
    countDouble: {
      ask: 'Uma carroça na ponta conta as duas metades. Some 10.',
      right: '3 + 3 + 4 = 10 pontos. O rival jogou 5|4, então as pontas somam 11.',
    },
    spinner: {
      ask: 'Depois de coberta, a carroça não conta mais. Marque de novo.',
      right:
        '0 + 5 = 5 pontos. A primeira carroça abre em cruz: agora os outros dois lados dela também valem.',
    },
    ownTrain: {
      ask: 'Comece o seu trem: toque em 12|5 e escolha A.',
      right: 'O seu trem termina em 5, e só você pode jogar nele. O rival começou o trem B.',
      wrong: 'As suas pedras com 5 só vêm depois se 12|5 começar o trem A.',
    },
    mexicanTrain: {
      ask: 'No M, o trem mexicano, qualquer pessoa joga. Comece-o com um 12.',
      right: 'O rival comprou, continuou sem jogo e passou. Isso abre o trem dele para você.',
      wrong: 'Essa serve no seu trem e pode esperar. Use 12|3 enquanto dá.',
    },
    openTrain: {
      ask: 'Jogue uma pedra no trem B enquanto ele está aberto.',
      right: 'O rival jogou no próprio trem, que assim fechou de novo.',
      wrong: 'O seu trem pode esperar, mas o B pode fechar. Ele termina em 8.',
    },
    layDouble: {
      ask: 'Carroça dá direito a mais uma pedra. Jogue 5|5.',
      right: 'Uma carroça tem que ser coberta antes de alguém jogar em outro lugar.',
      wrong: 'Isso cobre o seu único 5, e a sua carroça morre na mão.',
    },
    coverDouble: {
      ask: 'Cubra-a com a sua última pedra.',
      right: 'Você bateu! Neste jogo, as pintas que sobram contam contra, e vence o menor total.',
    },
  },
};
