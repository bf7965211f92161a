import type { Words } from '../en/index.ts';

export const home: Words['home'] = {
  title: 'Domino',
  intro: '**Spelen** opent hier een tafel waar vrienden kunnen meedoen.',
  tiles: 'Alleen jij ziet je stenen. Tik op een steen om hem aan te leggen.',
  play: 'Spelen',
  myGames: 'Mijn tafels',
  alone: 'Solopartij',
  post: 'Voor iedereen',
  posted: 'Geplaatst. Zet het bericht vast, dan kan iedereen spelen zonder te typen.',
  mayNotPost: 'Alleen een moderator die in dit kanaal mag schrijven, kan dat plaatsen.',
  challenge: 'Uitdagen',
  stats: 'Mijn cijfers',
  history: 'Geschiedenis',
  tournament: 'Nieuw toernooi',
  rules: 'Regels',
  commands: 'Commando’s',
  more: '**Commando’s** toont alles wat je kunt typen, en **Privacy** wat ik over je bewaar.',
  policy: 'Privacybeleid',
  report: 'Probleem melden',
  privacyTitle: 'Privacy',
  privacy: (days) =>
    `Ik bewaar je Discord-ID en naam bij je partijen en ratings, apart voor elke server of chat, en lees je berichten nooit. Partijen blijven ${days} dagen bewaard. **Vergeet mij** wist je gegevens. De limieten op vermeldingen blijven een dag staan. Voor al het andere kun je terecht bij wie deze bot beheert.`,
};
