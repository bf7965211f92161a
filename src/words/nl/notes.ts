import type { Words } from '../en/index.ts';

export const notes: Words['notes'] = {
  leftLobby: 'Je bent van tafel gegaan.',
  ended: 'De tafel is gesloten.',
  soloEnded: 'Je solopartij is gestopt. `/domino solo` begint een nieuwe.',
  below: 'Gaat hieronder verder.',
  pictureComing: '⏳ De afbeelding wordt bijgewerkt…',
  cancelled: 'Er is niets veranderd.',
  games: 'Je tafels',
  noGames: 'Je zit op deze server nergens aan tafel.',
  inLobby: 'nog niet gedeeld',
  forgetAsk: [
    'Al je gegevens op deze server wissen? Dit is niet terug te draaien. Je verliest:',
    '- je ratings, cijfers, koppels en partijgeschiedenis',
    '- je solopartij, verslagen rivalen en puzzelreeks',
    '- je uitdagingen en je persoonlijke instellingen',
    '- je plek in rijen en toernooien, en een kampioensrol',
    '- je plek aan elke tafel: in een partij geldt dat als opstaan',
    'Eerdere partijen en titels blijven, zonder je naam.',
  ].join('\n'),
  forgotten: 'Je gegevens op deze server zijn gewist.',
};

export const permissions: Words['permissions'] = {
  ViewChannel: '‘Kanaal bekijken’',
  SendMessages: '‘Berichten verzenden’',
  SendMessagesInThreads: '‘Berichten verzenden in threads’',
  AttachFiles: '‘Bestanden bijvoegen’',
  CreatePublicThreads: '‘Openbare threads maken’',
};
