import type { Words } from '../en/index.ts';

export const notes: Words['notes'] = {
  leftLobby: 'Je bent van tafel gegaan.',
  leftMatch:
    'Je bent van tafel en een computer speelt met je stenen. Met `/domino join` neem je ze terug.',
  ended: 'De tafel is gesloten.',
  soloEnded: 'Je solopartij is gestopt. `/domino solo` begint een nieuwe.',
  below: 'Gaat hieronder verder.',
  pictureComing: '⏳ De afbeelding wordt bijgewerkt…',
  cancelled: 'Er is niets veranderd.',
  games: 'Je tafels',
  noGames: 'Je zit op deze server nergens aan tafel. `/domino start` opent er een.',
  inLobby: 'nog niet gedeeld',
  more: (n) => `… en nog ${n}`,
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
  help: (days, alone, club) =>
    [
      '## Domino',
      '1. `/domino start` opent een tafel. Vrienden drukken op **Meedoen**; ben je alleen, druk dan op **Computer erbij**.',
      '2. De host drukt op **Delen**. Je stenen komen in een bericht dat alleen jij ziet.',
      '3. Tik op een steen om hem aan te leggen. Passen gaat vanzelf. Zie je je stenen niet meer, druk dan op **Mijn stenen**.',
      '',
      `- Alleen: \`/domino learn\` leert het je in twee minuten, \`solo\` deelt tegen een computer${alone}.`,
      '- Met z’n tweeën: `/domino challenge`.',
      `- Als club: \`/domino next\` zet je in de rij, \`tournament\` leidt een toernooi${club} en \`fame\` oud-kampioenen.`,
      '',
      'Typ je liever, dan doen `/domino play`, `draw`, `hand` en `board` hetzelfde. `/domino auto` doet je gedwongen zetten voor je.',
      '`/domino rules` legt de spellen uit, en met de opties van `/domino start` kies je huisregels.',
      '`/domino leave` geeft je plek aan een computer, en `/domino end` stopt een partij als iedereen dat wil.',
      '`/domino games`, `leaderboard`, `stats` en `history` laten zien hoe je ervoor staat.',
      '### Privacy',
      `Ik bewaar je Discord-ID en naam bij je partijen en ratings, apart voor elke server of chat, en lees je berichten nooit. Partijen blijven ${days} dagen bewaard. \`/domino forget-me\` wist je gegevens. Voor al het andere kun je terecht bij wie deze bot beheert.`,
    ].join('\n'),
};

export const permissions: Words['permissions'] = {
  ViewChannel: '‘Kanaal bekijken’',
  SendMessages: '‘Berichten verzenden’',
  SendMessagesInThreads: '‘Berichten verzenden in threads’',
  AttachFiles: '‘Bestanden bijvoegen’',
  CreatePublicThreads: '‘Openbare threads maken’',
};
