import type { Words } from '../en/index.ts';
import { bookingRefusals } from './booking.ts';
import { or } from './grammar.ts';

export const refusals: Words['refusals'] = {
  plain: {
    ...bookingRefusals,
    'no-table': 'Er is geen tafel in dit kanaal.',
    'match-over': 'Dat spel is afgelopen.',
    'not-dealt': 'De stenen zijn nog niet gedeeld. Daarvoor drukt de host op **Delen**.',
    'already-dealt': 'De stenen zijn al gedeeld. Je kunt meekijken en de volgende partij meedoen.',
    'not-seated': 'Je speelt niet mee aan deze tafel.',
    resigned: 'Je hebt deze partij opgegeven en kunt alleen nog meekijken.',
    'has-left': 'Je hebt deze partij verlaten.',
    removed: 'De host heeft je van deze tafel gehaald en alleen die kan je weer toelaten.',
    'own-invitation':
      'Dit is je eigen uitnodiging, dus je gasten antwoorden erop. Met **Opstaan** geef je je plek op.',
    'not-invited': 'Die uitnodiging is niet voor jou.',
    private: 'Deze tafel is privé. Vraag de host om een uitnodiging.',
    'partner-not-invited': 'Deze tafel is privé, dus de host moet je partner eerst uitnodigen.',
    'has-partner':
      'Dat zou twee spelers scheiden die samen willen spelen. Een van hen moet eerst op **Ander team** drukken.',
    'not-accepted':
      'Nog niet iedereen heeft geaccepteerd. Wacht op hen, of haal ze weg bij **Instellingen**.',
    'not-shown-up':
      'Je bent aan deze tafel nog niet aangeschoven. **Mijn stenen** doet dat, en laat ze zien.',
    'vote-changed':
      'Intussen is er iemand weggegaan of teruggekomen, dus er is niets gestopt. Kijk naar de tafel en beslis opnieuw.',
    'seat-gone': 'Die plek is al leeg.',
    'uneven-teams':
      'Elk team heeft twee spelers nodig: druk bij **Instellingen** op **Ander team**.',
    'no-teams': 'Dit spel heeft geen teams. Met de optie `teams:true` wel.',
    stale: 'Het spel was al verder, dus die knop deed niets. Zo staat het nu.',
    'late-command':
      'Die opdracht kwam te laat aan en het spel was al verder, dus er is niets gebeurd.',
    'round-over': 'Deze ronde is voorbij. Druk op **Volgende ronde** als je zover bent.',
    'must-play': 'Je hebt een steen die past, dus je moet aanleggen.',
    'nothing-to-draw': 'Er valt niets te kopen. Leg een steen aan die past.',
    'too-few-players':
      'Je moet minstens met z’n tweeën zijn. Wacht tot iemand op **Meedoen** drukt, of kies **Computer erbij**.',
    'too-many-players': 'Aan een tafel passen hooguit acht spelers.',
    'needs-target':
      'Dit spel heeft een einde nodig: kies een `target` boven 0, `rounds` of `minutes`.',
    'six-love-needs-one': 'Zes-nul telt rondes, geen ogen.',
    'capicua-needs-line': 'Een capicúa vraagt om een rij met twee uiteinden.',
    'minutes-on-slow-clock':
      'Een tijdslimiet past niet bij de trage klok. Kies een snellere klok of zet `minutes:0`.',
  },
  channelBusy: (link) => `Dit kanaal heeft al een tafel: ${link}`,
  tooManyTables: (most) =>
    `Deze server heeft al ${most} tafels, en meer kan niet. Probeer het opnieuw als er een klaar is.`,
  notHost: (host) => `Alleen de host, ${host}, kan dat doen.`,
  notYourTurn: (name) => `Niet jij, maar ${name} is aan de beurt.`,
  notATile: (text, set) =>
    `In ‘${text}’ herken ik geen steen uit de dubbel-${set}-set. Typ twee getallen met een streepje, of kies uit de lijst.`,
  notInHand: (tile) => `Je hebt ${tile} niet. **Mijn stenen** laat zien wat je wel hebt.`,
  mustLead: (tile) => `Deze ronde moet openen met ${tile}.`,
  doesNotFit: (tile, open) => `${tile} past niet. Je hebt een steen met ${or(open)} nodig.`,
  doubleFirst: 'De open dubbele gaat voor.',
  noSuchEnd: (tile, end) =>
    `${tile} kan niet aan ‘${end}’. Laat \`end\` weg om te zien waar het wel kan.`,
  teamsNeedFour: (seats) =>
    `Voor koppels heb je precies vier spelers nodig, geen ${seats}. Verander de plekken, of kies een spel zonder teams.`,
  setTooSmall: (seats, ways) =>
    `Met zoveel stenen per hand is deze set te klein voor ${seats} spelers: jullie hebben ${or(ways)} nodig.`,
  fixedRule: (game, option, takes) =>
    `${game} heeft geen optie ${option}. Laat die weg, of gebruik ${or(takes)}.`,
  tooManyRounds: (most) =>
    `Elke ronde heeft een eigen dubbele nodig, dus met deze set kun je hooguit ${most} rondes spelen. Kies er minder, of een grotere \`set\`.`,
  needsTeams: (option) => `${option} is een regel voor koppels.`,
  unknownValue: (option, text, values) => `${option} kan niet ‘${text}’ zijn. Kies ${or(values)}.`,
  wrongChannel: (channels) => `Op deze server beginnen spellen in ${or(channels)}.`,
  notAPlayer: 'Alleen wie meespeelde, kan om revanche vragen.',
  readOnly: 'Je mag in dit kanaal niet schrijven, dus hier kan geen tafel open.',
  needsManager: 'Daarvoor heb je de machtiging ‘Server beheren’ nodig.',
  busy: 'Ik heb het nu erg druk, en partijen gaan voor. Probeer het over een paar seconden opnieuw.',
  tooFast: 'Zo snel houd ik het niet bij. Wacht een paar seconden.',
  unknown: 'Die knop of opdracht ken ik niet.',
  storeDown:
    'Mijn opslag gaf geen antwoord, dus ik weet niet of dat gelukt is. Kijk naar de tafel en probeer het zo nog eens; een knop telt nooit dubbel.',
  damaged:
    'De gegevens van deze tafel zijn beschadigd, en het spel kan niet verder. Een moderator kan de tafel opruimen met `/domino end`.',
  fault: 'Er ging bij mij iets mis. Probeer het opnieuw.',
  misfit: (tile) => `${tile} past niet.`,
  gameSeats: (seats) =>
    `Dit spel is voor ${seats} spelers. Verander de plaatsen of kies een ander spel.`,
  locked: (tile, numbers) => `${tile} mag pas aan ${or(numbers)} als die dubbele ligt.`,
};
