import type { Words } from '../en/index.ts';

export const learn: Words['learn'] = {
  command: 'Leer het spel in twee minuten',
  home: 'Nieuw? **Leren spelen** duurt twee minuten.',
  start: 'Leren spelen',
  all: 'Alle lessen',
  pick: 'Kies er een. Elke les duurt een minuut of twee.',
  step: (step, steps) => `Stap ${step} van ${steps}`,
  next: (name) => `Verder: ${name}`,
  done: 'Les klaar!',
  allDone: 'Dat was de laatste les!',
  noScore: (sum) => `De uiteinden zijn dan samen ${sum}, en dat levert niets op.`,
  lessons: {
    basics: {
      name: 'De basis',
      about: 'aanleggen, kopen, passen en uitgaan',
      intro:
        'Raak als eerste al je stenen kwijt. De gouden rondjes zijn de twee open uiteinden: 6 en 3.',
    },
    partners: {
      name: 'Koppels',
      about: 'samen spelen',
      intro:
        'Je wint samen met je maat tegenover je. Die opende met 5|5 en heeft vast meer vijven.',
    },
    counting: {
      name: 'Tellen',
      about: 'weten wat er over is',
      intro:
        'Elk getal staat op zeven stenen. Vijf stenen met een 3 liggen er al, en jij hebt de andere twee.',
    },
    fives: {
      name: 'Vijven',
      about: 'scoren tijdens het spel',
      intro: 'Zijn de open uiteinden samen 5, 10, 15…, dan scoor je zoveel punten.',
    },
    trains: {
      name: 'Treinen',
      about: 'zo gaat Mexican Train',
      intro: 'Iedereen bouwt een trein vanaf de dubbele in het midden, 12|12. Trein A is van jou.',
    },
  },
  steps: {
    match: {
      ask: 'Tik de steen aan die een 6 of een 3 heeft.',
      right:
        'Jouw 6 ligt tegen de 6, dus dat uiteinde is nu een 1. Je rivaal legde 3|2 aan het andere.',
    },
    draw: {
      ask: 'Geen van je stenen heeft een 1 of een 2. Druk op Kopen.',
      right: 'Je kocht 4|1 uit de pot, de stenen die over zijn. Het was de laatste.',
    },
    layDrawn: {
      ask: 'Je nieuwe steen past. Leg hem aan.',
      right:
        'Je rivaal antwoordde met 5|2. De uiteinden zijn nu 4 en 5, en jouw 5|4 past aan allebei.',
    },
    chooseEnd: {
      ask: 'Tik 5|4 aan en dek het uiteinde af waar je andere stenen niets aan hebben.',
      right: 'Beide uiteinden zijn 4. Je rivaal heeft geen 4, kan niet kopen en moest passen.',
      wrong: 'Zo blijft er een 5 open, en alleen 5|4 heeft een 5. Leg 5|4 aan de 5.',
    },
    readPass: {
      ask: 'Laat alleen vieren open, zodat je rivaal weer moet passen.',
      right: 'Je rivaal paste weer. Onthoud elke pas: die verraadt wat iemand mist.',
      wrong: 'Dat opent een blank, en die kan je rivaal hebben.',
    },
    goOut: {
      ask: 'Leg je laatste steen en win de ronde.',
      right:
        'Je bent uit! Je scoort de ogen die je rivaal nog heeft: 6|0 en 3|1 zijn samen 10 punten.',
    },
    keepNumber: {
      ask: 'Leg aan, maar laat de 5 van je maat open.',
      right: 'Jij liet de 5 liggen, maar een rivaal dekte hem af. Daarna paste je maat op 3 en 6.',
      wrong: 'Dat dekt de 5 af die je maat wil. Leg aan de 2.',
    },
    freePartner: {
      ask: 'Help je maat: dek de 6 af en open geen 3.',
      right:
        'Je maat kon weer leggen: 5|4 aan jouw 4. Gaat een van jullie uit, dan winnen jullie allebei.',
      wrong: 'Zo ligt er een 6 of een 3 open, en je maat heeft geen van beide.',
    },
    countNumber: {
      ask: 'Open een 3: daar kan niemand anders aanleggen.',
      right: 'Dat uiteinde is van jou. Kan niemand meer, dan zit het vast: de minste ogen winnen.',
      wrong: 'Dat opent een 1, en die kan je rivaal hebben.',
    },
    block: {
      ask: 'Je hebt er weinig, dus zet vast: maak beide uiteinden 3.',
      right:
        'Alle zeven drieën liggen er, dus niemand kan meer. Je hebt 4 ogen tegen 22 en scoort het verschil: 18.',
      wrong:
        'Zo zijn niet beide uiteinden 3, en kan je rivaal misschien verder. Dek de blank af met je laatste 3.',
    },
    addEnds: {
      ask: 'De uiteinden zijn 6 en 2. Maak de som 5.',
      right: '3 + 2 = 5 punten. Een groene knop toont wat een steen zou opleveren.',
    },
    countDouble: {
      ask: 'Een dubbele aan een uiteinde telt met beide helften. Maak 10.',
      right: '3 + 3 + 4 = 10 punten. Je rivaal legde 5|4, dus de som is nu 11.',
    },
    spinner: {
      ask: 'Een afgedekte dubbele telt niet meer mee. Scoor nog eens.',
      right:
        '0 + 5 = 5 punten. De eerste dubbele wordt een kruispunt: nu zijn ook zijn andere twee kanten open.',
    },
    ownTrain: {
      ask: 'Begin je trein: tik 12|5 aan en kies A.',
      right: 'Je trein eindigt nu op 5, en alleen jij mag daar aanleggen. Je rivaal begon trein B.',
      wrong: 'Je vijven kunnen alleen volgen als 12|5 trein A begint.',
    },
    mexicanTrain: {
      ask: 'Aan M, de Mexicaanse trein, mag iedereen leggen. Begin hem met een 12.',
      right:
        'Je rivaal kocht een steen, kon nog steeds niet en paste. Daardoor gaat die trein voor jou open.',
      wrong: 'Die past aan je eigen trein en kan wachten. Gebruik 12|3 nu het kan.',
    },
    openTrain: {
      ask: 'Leg een steen aan trein B zolang die open is.',
      right: 'Je rivaal legde aan de eigen trein, die daardoor weer dicht is.',
      wrong: 'Je eigen trein kan wachten, maar B kan dichtgaan. Die eindigt op 8.',
    },
    layDouble: {
      ask: 'Na een dubbele leg je nog een steen. Leg 5|5.',
      right: 'Een dubbele moet worden afgedekt voordat iemand ergens anders legt.',
      wrong: 'Dat dekt je enige 5 af, en je blijft met je dubbele zitten.',
    },
    coverDouble: {
      ask: 'Dek hem af met je laatste steen.',
      right:
        'Je bent uit! In dit spel zijn overgebleven ogen strafpunten, en het laagste totaal wint.',
    },
  },
};
