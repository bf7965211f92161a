import type { Words } from '../en/index.ts';
import { agree, and } from './grammar.ts';

const onlyInServers =
  'Seizoenen en toernooien zijn er alleen op servers. **Maanden** toont wie in deze chat elke maand bovenaan stond.';

export const seasons: Words['seasons'] = {
  commands: {
    fame: 'Oud-kampioenen',
    against: 'Vergelijk met',
    seasons: 'Of een seizoen elke maand vanzelf eindigt',
    monthly: 'Sluit het elke maand af en maak de kampioen in dit kanaal bekend',
  },
  hall: 'Eregalerij',
  pages: { seasons: 'Seizoenen', months: 'Maanden', tournaments: 'Toernooien' },
  empty: {
    tournaments: 'Nog geen toernooi heeft een kampioen. `/domino tournament` opent er een.',
    seasons:
      'Nog geen seizoen heeft een kampioen. Een moderator sluit er een af met `/domino-admin new-season`.',
    months: 'Nog geen maand heeft een kampioen.',
  },
  season: 'Seizoen',
  month: 'Maand',
  ended: (date) => `t/m ${date}`,
  noChampion: 'Geen kampioen',
  open: 'Bekijk de eindstand',
  final: 'Eindstand',
  gone: 'Dat is niet meer bewaard.',
  over: (season) => `Seizoen ${season} is voorbij`,
  champions: (names) => `${and(names)} ${agree(names.length, 'is kampioen', 'delen de titel')}!`,
  announcedIn: (channel) => `Ik maak de kampioen bekend in ${channel}.`,
  begun: (season) => `Seizoen ${season} is begonnen, met nieuwe ranglijsten.`,
  ends: { monthly: 'Maandelijks', manual: 'Handmatig afsluiten' },
  manual: (season) => `Seizoen ${season} loopt tot een moderator het afsluit.`,
  monthly: (season, date, channel) =>
    `Seizoenen eindigen elke maand, met een bericht in ${channel}. Seizoen ${season} eindigt op ${date}.`,
  missed:
    'Het laatste bericht is misschien niet geplaatst. Verplaats het met `/domino-admin seasons` in een kanaal waar ik mag schrijven.',
  cannotPost: (permissions) =>
    `Zonder ${and(permissions)} kan ik hier niets plaatsen, dus er is niets veranderd. Sta het toe, of gebruik dit commando in een ander kanaal.`,
  pairs: 'Koppels',
  noPairs: 'Hier staat nog geen koppel. Speel een partij twee tegen twee uit, zonder computers.',
  headToHead: 'Onderling',
  versus: (name, other) => `${name} tegen ${other}`,
  winsAgainst: 'Zeges op elkaar',
  days: (days) => `${days} dagen`,
  lastDays: (days) => `Laatste ${days} dagen`,
  ties: (ties) => `${ties} keer gelijk`,
  together: (wins, games) => `Als koppel dit seizoen: ${wins} van ${games} gewonnen`,
  latest: 'Laatste partijen',
  neverMet: (name, other, days) =>
    `${name} en ${other} speelden dit seizoen en de laatste ${days} dagen geen partij met rating tegen elkaar.`,
  samePlayer: 'Kies twee verschillende spelers: een als `player` en een als `against`.',
  inChat: { empty: { seasons: onlyInServers, tournaments: onlyInServers } },
};

export const championRole: Words['championRole'] = {
  command: 'Een rol voor de kampioen van het vorige seizoen',
  option: 'Een rol zonder machtigingen. Laat weg om dit uit te zetten',
  label: 'Kampioensrol',
  choose: 'Kies een rol…',
  none: 'De kampioen krijgt geen rol.',
  is: (role) => `De kampioen van het vorige seizoen draagt ${role}.`,
  saved: 'De rol gaat over als een seizoen eindigt. Lukt dat niet, dan meld ik het in dit kanaal.',
  askUnseen: (role) =>
    `Sommige kanalen zijn voor mij verborgen, dus ik kan niet nagaan wat ${role} daar mag. Bevestig alleen als niemand er een teamkanaal mee kan lezen of beheren.`,
  notSaved: 'Er is niets veranderd.',
  pickerLacks: 'Om een rol te kiezen heb je de machtiging ‘Rollen beheren’ nodig.',
  abovePicker: 'Die rol staat niet onder je eigen hoogste rol. Kies een lagere.',
  unreachable: 'Discord gaf geen antwoord over de rol. Probeer het over een minuut opnieuw.',
  grant: (link) => `Sta het toe bij de rollen van de server, of via [deze link](${link}).`,
  failed: {
    give: (role, name) => `Ik kon ${role} niet aan ${name} geven.`,
    take: (role, name) => `Ik kon ${role} niet van ${name} terugnemen.`,
  },
  pending: {
    give: 'Een kampioen heeft de rol niet gekregen.',
    take: 'Een oud-kampioen heeft de rol nog.',
  },
  retry:
    'Is dat opgelost, dan kan een moderator de rol opnieuw kiezen met `/domino-admin champion-role`.',
  reasons: {
    deleted: 'De rol is verwijderd.',
    everyone: 'Iedereen heeft die rol al. Maak er een voor alleen de kampioen.',
    managed: 'Die rol hoort bij een bot of integratie. Maak er een voor alleen de kampioen.',
    powers: 'Die rol mag meer dan gewone leden. Gebruik er een zonder machtigingen.',
    unseen: 'In kanalen die voor mij verborgen zijn, kan ik die rol niet nagaan.',
    'above-bot': 'Die rol staat niet onder de mijne. Sleep hem omlaag bij de rollen van de server.',
    'no-permission': 'Ik mis de machtiging ‘Rollen beheren’.',
    'two-factor':
      'Deze server eist tweestapsverificatie, en het account van mijn host heeft die niet.',
    left: 'Die speler heeft de server verlaten.',
    refused: 'Discord weigerde. Controleer of ik hier lid ben, met ‘Rollen beheren’.',
  },
};
