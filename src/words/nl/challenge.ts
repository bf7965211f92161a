import type { Words } from '../en/index.ts';

export const challenge: Words['challenge'] = {
  command: 'Daag iemand uit voor een partij',
  player: 'Wie je wilt uitdagen',
  form: 'Verander het spel of de klok als je wilt. Zodra je iemand kiest, gaat de uitdaging de deur uit.',
  someone: 'Iemand uitdagen…',
  asks: (mention, name) =>
    `${mention}, ${name} daagt je uit voor domino. Met **Accepteren** doe je mee.`,
  computerPartners: 'Jullie krijgen elk een computer als maat, dus de partij telt niet mee.',
  computersFillIn: 'Computers nemen de andere plaatsen in, dus de partij telt niet mee.',
  lapses: (when) => `Vervalt ${when}`,
  lapsed: 'Deze uitdaging is vervallen.',
  closed: 'Deze uitdaging staat niet meer open.',
  declined: (name, challenger) => `${name} heeft de uitdaging van ${challenger} afgeslagen.`,
  yoursDeclined: (mention, name) =>
    `${mention}, ${name} heeft je uitdaging afgeslagen. **Spelen** opent een tafel voor iedereen.`,
  withdrawn: (name) => `${name} heeft de uitdaging ingetrokken.`,
  inThread: (name, challenger, thread) =>
    `${name} heeft de uitdaging van ${challenger} aangenomen. Er is gedeeld in ${thread}.`,
  underWay: (channel) => `Die uitdaging is aangenomen. De partij is in ${channel}.`,
  cannotAnswer: {
    closed: 'Die uitdaging staat niet meer open.',
    'not-yours': 'Die uitdaging is voor iemand anders.',
    own: 'Dit is je eigen uitdaging, dus de ander moet haar aannemen. **Afslaan** trekt haar in.',
    'being-dealt': 'Die uitdaging is net aangenomen, en er wordt gedeeld.',
  },
  self: 'Dan zou je beide handen kennen.',
  otherBot: (name) => `${name} is een bot en kan geen stenen vasthouden.`,
  theirsAreOff: (name) => `${name} heeft uitdagingen hier uitgezet.`,
  alreadyAsked: (name) => `Je hebt ${name} al uitgedaagd. Die uitdaging staat nog open.`,
  askedByThem: (name) => `${name} heeft jou al uitgedaagd. Druk daar op **Accepteren**.`,
  tooSoon: (name, when) => `Je kunt ${name} ${when} weer uitdagen. Andersom kan het altijd.`,
  tooMany: (when) => `Te veel uitdagingen bleven onbeantwoord. De volgende kan ${when}.`,
  noRoom:
    'Hier staat al een tafel, en ik kan geen thread openen. Probeer het in een ander kanaal, of na die partij.',
  noRoomYet:
    'Hier staat nu een tafel, en ik kon geen thread openen. De uitdaging blijft open: druk na die partij weer op **Accepteren**.',
};
