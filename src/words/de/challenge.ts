import type { Words } from '../en/index.ts';

export const challenge: Words['challenge'] = {
  command: 'Jemanden zu einer Partie auffordern',
  player: 'Wen du fragen willst',
  form: 'Ändere Spiel oder Uhr, wenn du magst. Sobald du jemanden wählst, geht die Herausforderung raus.',
  someone: 'Jemanden herausfordern…',
  asks: (mention, name) =>
    `${mention}, ${name} fordert dich zum Domino heraus. Mit **Annehmen** spielst du mit.`,
  computerPartners: 'Ihr bekommt je einen Computer als Partner, darum wird nicht gewertet.',
  computersFillIn: 'Computer nehmen die übrigen Plätze ein, darum wird nicht gewertet.',
  lapses: (when) => `Verfällt ${when}`,
  lapsed: 'Diese Herausforderung ist verfallen.',
  closed: 'Diese Herausforderung ist nicht mehr offen.',
  declined: (name, challenger) => `${name} hat die Herausforderung von ${challenger} abgelehnt.`,
  yoursDeclined: (mention, name) =>
    `${mention}, ${name} hat deine Herausforderung abgelehnt. **Spielen** öffnet einen Tisch für alle.`,
  withdrawn: (name) => `${name} hat die Herausforderung zurückgezogen.`,
  inThread: (name, challenger, thread) =>
    `${name} hat die Herausforderung von ${challenger} angenommen. Gespielt wird in ${thread}.`,
  underWay: (channel) => `Diese Herausforderung wurde angenommen. Die Partie läuft in ${channel}.`,
  cannotAnswer: {
    closed: 'Diese Herausforderung ist nicht mehr offen.',
    'not-yours': 'Diese Herausforderung gilt jemand anderem.',
    own: 'Das ist deine eigene Herausforderung; annehmen muss dein Gegenüber. **Ablehnen** zieht sie zurück.',
    'being-dealt': 'Diese Herausforderung wurde gerade angenommen, und es wird gegeben.',
  },
  self: 'Dann würdest du beide Hände kennen.',
  otherBot: (name) => `${name} ist ein Bot und kann keine Steine halten.`,
  theirsAreOff: (name) => `${name} hat Herausforderungen hier ausgeschaltet.`,
  alreadyAsked: (name) => `Du hast ${name} schon herausgefordert. Die Anfrage ist noch offen.`,
  askedByThem: (name) => `${name} hat dich schon herausgefordert. Drück dort auf **Annehmen**.`,
  tooSoon: (name, when) =>
    `Du kannst ${name} ${when} wieder herausfordern. Umgekehrt geht es jederzeit.`,
  tooMany: (when) => `Zu viele Herausforderungen blieben unbeantwortet. Die nächste geht ${when}.`,
  noRoom:
    'Hier steht schon ein Tisch, und ich kann keinen Thread öffnen. Versuch es in einem anderen Kanal oder nach dieser Partie.',
  noRoomYet:
    'Hier steht jetzt ein Tisch, und ich konnte keinen Thread öffnen. Die Herausforderung bleibt offen: Drück nach dieser Partie noch einmal **Annehmen**.',
};
