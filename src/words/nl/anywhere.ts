import type { Words } from '../en/index.ts';

export const anywhere: Words['anywhere'] = {
  forgetMe: 'Vergeet mij',
  addBot: 'Bot aan een server toevoegen',
  playAlone: 'Alleen spelen',
  needsBot: 'Dat werkt alleen op een server die de bot heeft.',
  noSlowClock:
    'De langzame klok heeft de bot op een server nodig: zonder kan ik niemand voor zijn beurt roepen. Hier loopt de klok normaal of snel.',
  noThreads: 'Threads hebben de bot op een server nodig. Hier is er één tafel tegelijk.',
  madePrivate:
    'Discord toont mijn berichten hier alleen aan jou, dus niemand zou kunnen meedoen. Je kunt alleen spelen, of met vrienden in een privébericht. Een beheerder kan de bot toevoegen of “Externe apps gebruiken” toestaan.',
  busy: 'Deze chat heeft al een tafel, hier is hij. Een nieuwe kan open als deze klaar is.',
  wins: (list) => `Hier gewonnen: ${list}`,
  help: (days) =>
    `De bot is hier geen lid. Vrienden hoeven niets te installeren, alles gaat met knoppen. Deze chat houdt zijn eigen stand bij, tot hij ${days} dagen niet is gebruikt. De langzame klok, threads, toernooien en instellingen hebben de bot op een server nodig.`,
  playground: { invitation: 'Domino, alleen of met vrienden.', openTable: 'Open een tafel' },
  instead: {
    notes: {
      forgetAsk: [
        'Al je gegevens in deze chat wissen? Dit is niet terug te draaien. Je verliest:',
        '- je ratings, cijfers, koppels en partijgeschiedenis',
        '- je solopartij, verslagen rivalen en puzzelreeks',
        '- je uitdagingen en de instelling die ze uitzet',
        '- je plek in elke rij',
        '- je plek aan elke tafel: in een partij geldt dat als opstaan',
        'Eerdere partijen en titels blijven, zonder je naam.',
      ].join('\n'),
      forgotten: 'Je gegevens in deze chat zijn gewist.',
      noGames: 'Je zit in deze chat niet aan een tafel.',
      soloEnded: 'Je solopartij is gestopt. Met de app begint `/domino solo` een nieuwe.',
    },
    lobbyClosed:
      'Deze tafel is gesloten voordat er gedeeld was. Wie de app heeft, kan een nieuwe openen.',
    unreachable: 'Ruim een uur drukte niemand op een knop, dus deze partij is gesloten.',
  },
};
