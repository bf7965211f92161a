import type { Words } from '../en/index.ts';

export const partners: Words['partners'] = {
  option: 'Mit wem du ein Team bildest',
  asksInLobby: (mention, name) =>
    `${mention}: ${name} hat sich gesetzt und möchte mit dir ein Team bilden.`,
  accepted: (name, mention) => `${name} spielt zusammen mit ${mention}.`,
  declined: (name, mention) => `${name} spielt diesmal nicht zusammen mit ${mention}.`,
  askedAnother: 'Diese Frage gilt jemand anderem.',
  botPartner: 'Ein Bot kann nicht dein Partner sein. Wähle einen Menschen.',
  cannotAsk:
    'Discord zeigt meine Antworten hier nur dir, darum kann ich niemanden fragen. Lass `partner` weg.',
  ownPartner: 'Du kannst nicht dein eigener Partner sein. Wähle jemand anderen.',
};
