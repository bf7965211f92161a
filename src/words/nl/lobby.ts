import type { Words } from '../en/index.ts';
import { and, count, span } from './grammar.ts';

export const paces: Words['paces'] = { fast: 'Snel', normal: 'Normaal', slow: 'Langzaam' };

export const levels: Words['levels'] = {
  easy: 'Makkelijk',
  normal: 'Normaal',
  hard: 'Moeilijk',
  master: 'Meester',
};

export const seats: Words['seats'] = {
  computer: (n) => `Computer ${n}`,
  seat: (n) => `Plek ${n}`,
  forgotten: 'Oud-speler',
  team: (letter) => `Team ${letter}`,
  host: 'host',
  away: 'afwezig',
  you: 'Jij',
  passedOn: (numbers) => `paste op ${numbers.join(', ')}`,
};

export const counting: Words['counting'] = {
  state: (state) => `Telhulp: ${state}`,
  turnOn: 'Telhulp aanzetten',
  turnOff: 'Telhulp uitzetten',
  does: 'Toont wat verborgen is, en wie wat mist',
  unseen: 'Verborgen',
  lacks: (numbers) => `heeft geen ${numbers.join(', ')}`,
};

export const lobby: Words['lobby'] = {
  title: (game) => `Domino: ${game}`,
  seats: (taken, most) => `Plekken (${taken} van ${most})`,
  clock: (pace, ms) => `${pace} (${span(ms)} per beurt)`,
  waiting: (missing) =>
    `Nog ${count(missing, 'speler', 'spelers')} nodig: druk op **Meedoen**, of de host drukt op **Computer erbij**.`,
  ready: (name) => `${name} kan **Delen** als iedereen er is.`,
  countdown: (when) => `Alle plekken zijn bezet. Er wordt ${when} gedeeld.`,
  askingAgain: 'Ik vraag na of iedereen er nog is.',
  stillThere: (mentions, when) =>
    `${and(mentions)}: de tafel is klaar. Ben je er nog? Druk op **Klaar**, anders komt je plek ${when} vrij.`,
  enough: (mentions) => `${and(mentions)}: aan je tafel zitten genoeg spelers om te **Delen**.`,
  isReady: (mentions) => `${and(mentions)}: de tafel is klaar.`,
  accepted: (mentions) => `${and(mentions)}: je uitnodiging is geaccepteerd.`,
  dealt: '**Mijn stenen** toont je stenen.',
  lapsed: 'Er kwam niet op tijd antwoord, dus deze tafel is gesloten.',
  closes: (when) => `Sluit ${when} als er niets gebeurt`,
  seatsMenu: 'Plekken, computers, telhulp',
  seatsAndClockMenu: 'Plekken, computers, klok',
  remove: (name) => `Verwijder ${name}`,
  shuffle: 'Teams loten',
  level: (level) => `Niveau computers: ${level}`,
  noMaster: 'Moeilijk, het hoogste in dit spel',
  seated: 'Je zit aan tafel. Je stenen verschijnen hier zodra er gedeeld is.',
  changed: 'Aan deze tafel gelden nu deze regels.',
  closed: 'Deze tafel is gesloten voordat er gedeeld was. **Spelen** opent een nieuwe.',
  threadName: (game, name) => `Domino met ${name}: ${game}`,
  inThread: (name, thread) => `${name} heeft een dominotafel geopend in ${thread}.`,
};
