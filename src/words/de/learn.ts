import type { Words } from '../en/index.ts';

export const learn: Words['learn'] = {
  command: 'Lerne das Spiel in zwei Minuten',
  home: 'Neu hier? **Spielen lernen** dauert zwei Minuten.',
  start: 'Spielen lernen',
  all: 'Alle Lektionen',
  pick: 'Such dir eine aus. Jede dauert ein, zwei Minuten.',
  step: (step, steps) => `Schritt ${step} von ${steps}`,
  next: (name) => `Weiter: ${name}`,
  done: 'Lektion geschafft!',
  allDone: 'Das war die letzte Lektion!',
  noScore: (sum) => `Die Enden ergäben ${sum}, und das bringt keine Punkte.`,
  lessons: {
    basics: {
      name: 'Grundlagen',
      about: 'anlegen, ziehen, passen, fertig werden',
      intro:
        'Werde zuerst alle Steine los. Die goldenen Kreise sind die zwei offenen Enden: 6 und 3.',
    },
    partners: {
      name: 'Paare',
      about: 'zu zweit im Team spielen',
      intro:
        'Du gewinnst mit deinem Partner gegenüber. Er begann mit 5|5, hat also wohl mehr Fünfen.',
    },
    counting: {
      name: 'Mitzählen',
      about: 'wissen, was noch übrig ist',
      intro:
        'Jede Zahl steht auf sieben Steinen. Fünf Steine mit einer 3 liegen schon, die anderen zwei hast du.',
    },
    fives: {
      name: 'Fünfer',
      about: 'beim Anlegen punkten',
      intro: 'Ergeben die offenen Enden zusammen 5, 10, 15 …, bringt das ebenso viele Punkte.',
    },
    trains: {
      name: 'Züge',
      about: 'so geht Mexican Train',
      intro: 'Alle bauen vom Pasch in der Mitte aus, 12|12, einen eigenen Zug. Deiner ist Zug A.',
    },
  },
  steps: {
    match: {
      ask: 'Tippe den Stein an, der eine 6 oder eine 3 hat.',
      right:
        'Deine 6 liegt an der 6, dieses Ende ist jetzt eine 1. Dein Gegner hat 3|2 ans andere gelegt.',
    },
    draw: {
      ask: 'Keiner deiner Steine hat eine 1 oder eine 2. Drücke Ziehen.',
      right: 'Du hast 4|1 aus dem Talon gezogen, dem Vorrat. Es war der letzte Stein darin.',
    },
    layDrawn: {
      ask: 'Dein neuer Stein passt. Leg ihn an.',
      right:
        'Dein Gegner hat 5|2 gelegt. Die Enden sind jetzt 4 und 5, und dein 5|4 passt an beide.',
    },
    chooseEnd: {
      ask: 'Tippe 5|4 an und decke das Ende ab, das deinen anderen Steinen nichts nützt.',
      right: 'Beide Enden zeigen 4. Dein Gegner hat keine 4, kann nicht ziehen und musste passen.',
      wrong: 'So bleibt eine 5 offen, und nur 5|4 hat eine 5. Leg 5|4 an die 5.',
    },
    readPass: {
      ask: 'Lass nur Vieren offen, damit dein Gegner wieder passen muss.',
      right: 'Dein Gegner hat wieder gepasst. Merk dir das immer: Es zeigt, was jemandem fehlt.',
      wrong: 'Das öffnet eine Null, und die könnte dein Gegner haben.',
    },
    goOut: {
      ask: 'Leg deinen letzten Stein und gewinne die Runde.',
      right:
        'Geschafft! Du bekommst die Augen, die dein Gegner noch hat: 6|0 und 3|1 ergeben 10 Punkte.',
    },
    keepNumber: {
      ask: 'Leg an, aber lass die 5 deines Partners offen.',
      right:
        'Du hast die 5 gelassen, aber ein Gegner hat sie abgedeckt. Dann hat dein Partner bei 3 und 6 gepasst.',
      wrong: 'Das deckt die 5 ab, die dein Partner will. Leg an die 2.',
    },
    freePartner: {
      ask: 'Hilf ihm: Decke die 6 ab, ohne eine 3 zu öffnen.',
      right:
        'Dein Partner konnte wieder legen: 5|4 an deine 4. Wird einer von euch fertig, gewinnt ihr beide.',
      wrong: 'So ist eine 6 oder eine 3 offen, und beide fehlen deinem Partner.',
    },
    countNumber: {
      ask: 'Öffne eine 3: Dort kann sonst niemand anlegen.',
      right: 'Dieses Ende gehört dir. Kann niemand legen, ist gesperrt: Weniger Augen gewinnen.',
      wrong: 'Das öffnet eine 1, und die könnte dein Gegner haben.',
    },
    block: {
      ask: 'Du hast wenige, also sperre: Mach beide Enden zur 3.',
      right:
        'Alle sieben Dreien liegen, niemand kann mehr legen. Du hast 4 Augen gegen 22 und bekommst die Differenz: 18.',
      wrong:
        'So zeigen nicht beide Enden 3, und dein Gegner kann vielleicht legen. Decke die Null mit deiner letzten 3 ab.',
    },
    addEnds: {
      ask: 'Die Enden sind 6 und 2. Bring ihre Summe auf 5.',
      right: '3 + 2 = 5 Punkte. Ein grüner Knopf zeigt, was ein Stein bringen würde.',
    },
    countDouble: {
      ask: 'Ein Pasch am Ende zählt mit beiden Hälften. Komm auf 10.',
      right: '3 + 3 + 4 = 10 Punkte. Dein Gegner hat 5|4 gelegt, die Enden ergeben also 11.',
    },
    spinner: {
      ask: 'Ein abgedeckter Pasch zählt nicht mehr. Punkte noch einmal.',
      right:
        '0 + 5 = 5 Punkte. Der erste Pasch wird zur Kreuzung: Jetzt sind auch seine anderen zwei Seiten offen.',
    },
    ownTrain: {
      ask: 'Beginne deinen Zug: Tippe 12|5 an und wähle A.',
      right:
        'Dein Zug endet jetzt mit 5, und nur du darfst dort anlegen. Dein Gegner hat Zug B begonnen.',
      wrong: 'Deine Fünfen können nur folgen, wenn 12|5 den Zug A beginnt.',
    },
    mexicanTrain: {
      ask: 'An M, den Mexiko-Zug, dürfen alle anlegen. Beginne ihn mit einer 12.',
      right:
        'Dein Gegner hat gezogen, konnte trotzdem nicht legen und hat gepasst. Damit ist sein Zug für dich offen.',
      wrong: 'Das passt an deinen Zug und kann warten. Nutze 12|3, solange es geht.',
    },
    openTrain: {
      ask: 'Leg an Zug B an, solange er offen ist.',
      right: 'Dein Gegner hat am eigenen Zug angelegt und ihn so wieder geschlossen.',
      wrong: 'Dein Zug kann warten, aber B kann sich schließen. Er endet mit 8.',
    },
    layDouble: {
      ask: 'Nach einem Pasch legst du noch einmal. Leg 5|5.',
      right: 'Ein Pasch muss bedient werden, bevor jemand woanders anlegt.',
      wrong: 'Das deckt deine einzige 5 ab, und dein Pasch bleibt liegen.',
    },
    coverDouble: {
      ask: 'Bediene ihn mit deinem letzten Stein.',
      right:
        'Geschafft! In diesem Spiel sind übrige Augen Minuspunkte, und die niedrigste Summe gewinnt.',
    },
  },
};
