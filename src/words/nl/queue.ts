import type { Words } from '../en/index.ts';
import { agree, and, count } from './grammar.ts';

export const queueButtons = {
  gotNext: 'Ik ben hierna',
  leaveLine: 'Uit de rij',
  lastMatch: 'Laatste partij',
  stayOn: 'Blijven zitten',
};

export const queue: Words['queue'] = {
  command: 'Speel tegen de winnaar',
  title: 'Winnaar blijft zitten',
  rules: (wins) => `Wie verliest, sluit achteraan aan; na ${wins} zeges op rij de winnaars ook.`,
  peopleWaiting: (people) => `${people} in de rij`,
  waiting: (list) => `Winnaar blijft zitten. Hierna: ${list}`,
  run: (names, wins) =>
    `${and(names)} ${agree(names.length, 'houdt', 'houden')} de tafel: ${count(wins, 'zege', 'zeges op rij')}.`,
  rose: (names, wins) =>
    `${and(names)} ${agree(names.length, 'won', 'wonnen')} ${wins} keer op rij en ${agree(names.length, 'sloot', 'sloten')} achteraan aan.`,
  byLot: (names) => `Er ontbrak een maat, en het lot viel op ${and(names)}.`,
  left: (names) =>
    `Er is niet gedeeld: ${and(names)} ${agree(names.length, 'is', 'zijn')} van tafel gegaan.`,
  goesOn: 'Wie ontbrak, staat niet meer in de rij.',
  gone: 'De rij is gesloten, en er volgt geen partij. **Spelen** opent een nieuwe tafel.',
  passedOver: (names) => `Nog aan een andere tafel, maar wel in de rij: ${and(names)}`,
  closed: 'De rij is ook gesloten. `/domino start` opent een nieuwe tafel.',
  inChat: {
    closed: 'De rij is ook gesloten.',
  },
  youAreNext: 'Jij bent hierna. Druk op **Klaar** als ik je noem.',
  yourPlace: (place) => `Je bent nummer ${place} in de rij. Druk op **Klaar** als ik je noem.`,
  alone: 'Vraag een maat, anders krijg je er een.',
  asked: (mention) => `Je hebt ${mention} gevraagd. Tot het antwoord wacht je alleen.`,
  seatFree: 'Er is nog een plek vrij: druk bij de tafel op **Meedoen** om nu te spelen.',
  choosePartner: 'Vraag een maat',
  playing:
    'Je zit aan tafel, en als je wint, krijg je opnieuw stenen. Met **Laatste partij** stop je na deze.',
  lastMatch: 'Dit is hier je laatste partij. **Blijven zitten** draait dat terug.',
  notInLine: 'Je staat niet meer in de rij.',
  asksInLine: (mention, name) => `${mention}: ${name} staat in de rij en vraagt jou als maat.`,
  lineCloses: 'Iedereen in de rij raakt zijn plek kwijt.',
  askToLeave:
    'Je plek in de rij van dit kanaal opgeven? Je solopartij geef je op met `/domino end`.',
  refusals: {
    'no-queue-here': 'Bij een privétafel of toernooitafel is er geen rij. Meekijken mag wel.',
    seated: 'Je zit al aan deze tafel. Wie meekijkt, kan in de rij.',
    'line-full': 'De rij is vol. Probeer het na deze partij, of open ergens anders een tafel.',
    'no-pairs': 'Dit spel speel je niet in teams. Laat `partner` weg.',
    'partner-seated': 'Die speler zit nu aan tafel. Kies iemand anders, of ga alleen in de rij.',
    'already-paired': 'Een van jullie staat al met een maat in de rij, en moet er eerst uit.',
    'not-asked': 'Dat verzoek geldt niet meer.',
    'not-in-line': 'Je staat niet in de rij.',
  },
};
