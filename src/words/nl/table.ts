import type { Words } from '../en/index.ts';
import { agree, and, count } from './grammar.ts';

export const table: Words['table'] = {
  absence: {
    reminder: (mention, when) => `${mention}, jij bent aan de beurt. Je tijd verloopt ${when}.`,
    lastChance: 'Verloopt je tijd nog een keer, dan neemt een computer je plek over.',
    missed: (turns) =>
      `Terwijl je weg was, ${agree(turns, 'is', 'zijn')} er ${count(turns, 'beurt', 'beurten')} voor je gespeeld.`,
    own: {
      idle: 'Een computer speelt met je stenen. Met **Ik ben terug** neem je ze terug.',
      resigned: 'Je hebt opgegeven. Een computer speelt met je stenen, en je kunt nog meekijken.',
      left: 'Je bent van tafel en een computer speelt met je stenen. Met **Meedoen** neem je ze terug.',
    },
    idleNotice: (mention) =>
      `${mention}, je tijd is twee keer verlopen, dus een computer speelt met je stenen. Met **Mijn stenen** neem je ze terug.`,
    stakes: {
      loss: 'Blijf je weg, dan verlies je.',
      ifPlayedOn: 'Blijf je weg en speelt iemand door, dan verlies je.',
      ifPlayedOut: 'Blijf je weg en spelen de anderen de partij uit, dan verlies je.',
      ifTheyReturn:
        'Je tegenstanders waren eerder weg: je verliest alleen als een van hen terugkomt en jij niet.',
      nothing: 'Blijf je weg, dan telt deze partij voor jou niet mee.',
    },
    forfeits: (names) =>
      `Zonder terugkeer ${agree(names.length, 'verliest', 'verliezen')} ${and(names)}.`,
    late: (names) => `Bij de laatste beurt van ${and(names)} was de tijd om.`,
    away: (names) => `Een computer speelt voor ${and(names)}.`,
    paused: (when) =>
      `Pauze: iedereen is weg. Druk op **Mijn stenen** om door te gaan, anders sluit de tafel ${when}.`,
    inList: 'Een computer speelt voor je',
    roundOver: (mentions, round) =>
      `${and(mentions)}: ronde ${round} is voorbij. Bekijk de uitslag en druk op **Volgende ronde**.`,
    removed: (mention) =>
      `${mention}, de host heeft je van deze tafel gehaald. Je kunt nog wel meekijken.`,
    readmit: (name) => `${name} weer toelaten`,
  },
  told: {
    turn: (mention, opponents) => `${mention}, jij bent aan de beurt tegen ${and(opponents)}.`,
    deadline: (when) => `Je tijd verloopt ${when}.`,
    runningOut: (mention, opponents) => `${mention}, je tijd tegen ${and(opponents)} is bijna om.`,
    playedForYou: (when) => `Doe nu een zet, anders wordt er ${when} voor je gespeeld.`,
    to: (mentions) => `${and(mentions)}:`,
    agree: 'Akkoord?',
    refused: (name) => `${name} wil de partij niet stoppen, dus het spel gaat door.`,
    over: (mentions) => `${and(mentions)}: de partij is afgelopen.`,
    waiting: (opponents, channel) => `Je partij tegen ${and(opponents)} wacht op je in ${channel}.`,
    moreWaiting: (n) => `Daarna ${agree(n, 'wacht', 'wachten')} er nog ${n}.`,
  },
  ending: {
    claim: 'De anderen kunnen doorspelen of de partij opeisen met **Stoppen**.',
    asked: {
      agreed: (names) =>
        `${and(names)} ${agree(names.length, 'wil', 'willen')} de partij stoppen, zonder rating.`,
      forfeit: (names) =>
        `${and(names)} ${agree(names.length, 'wil', 'willen')} de partij nu opeisen.`,
    },
    awaited: (names) => `${and(names)} ${agree(names.length, 'moet', 'moeten')} nog instemmen.`,
    voted: (names) =>
      `Je hebt gevraagd de partij te stoppen. Dat gebeurt als ${and(names)} ${agree(names.length, 'instemt', 'instemmen')} voordat de beurt de tafel rond is. Met **Doorspelen** trek je je stem in.`,
    idleVoter:
      'Wie door de tijd is gegaan, houdt een stem. Je kunt de partij uitspelen: wie aan het eind nog weg is, verliest.',
  },
  rematch: {
    invitation: (mentions, name) =>
      `${and(mentions)}: ${name} vraagt om revanche. Met **Accepteren** schuif je aan.`,
    invited: 'uitgenodigd',
    awaiting: (names) =>
      `${and(names)} ${agree(names.length, 'moet', 'moeten')} nog op **Accepteren** drukken.`,
    declined: (name) => `${name} heeft de revanche afgeslagen.`,
  },
  autoPlay: {
    command: 'Laat je gedwongen zetten vanzelf spelen',
    option: 'False zet het uit',
  },
  threads: {
    plainName: 'Domino',
    yourTable: (channel) => `Je tafel staat in ${channel}.`,
    lacks: (permissions) => `Zonder ${and(permissions)} kan ik hier geen thread openen.`,
    refused: 'Discord laat me hier geen thread openen.',
    tryAgain:
      'Discord heeft de thread deze keer niet geopend. Probeer het over een minuut opnieuw.',
    inPlace: 'Je tafel staat daarom hieronder.',
    useChannel: 'Voeg `thread:false` toe om in het kanaal te spelen.',
    elsewhere: 'Voor een tweede tafel is een ander kanaal of een nieuw forumbericht nodig.',
    byResignation: 'door opgave',
    byForfeit: 'door opgave',
  },
};
