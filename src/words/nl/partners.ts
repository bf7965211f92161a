import type { Words } from '../en/index.ts';

export const partners: Words['partners'] = {
  option: 'Met wie je een team vormt',
  asksInLobby: (mention, name) => `${mention}: ${name} is gaan zitten en vraagt jou als maat.`,
  accepted: (name, mention) => `${name} speelt samen met ${mention}.`,
  declined: (name, mention) => `${name} speelt deze keer niet samen met ${mention}.`,
  askedAnother: 'Deze vraag is voor iemand anders.',
  botPartner: 'Een bot kan je maat niet zijn. Kies een mens.',
  cannotAsk:
    'Discord toont mijn antwoorden hier alleen aan jou, dus ik kan niemand vragen. Laat `partner` weg.',
  ownPartner: 'Je kunt niet je eigen maat zijn. Kies iemand anders.',
};
