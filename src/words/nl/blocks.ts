import type { Words } from '../en/index.ts';

export const blocks: Words['blocks'] = {
  byHost: {
    user: 'De beheerder van deze bot heeft je geblokkeerd. Je kunt je gegevens nog wel wissen.',
    server:
      'De beheerder van deze bot heeft deze server geblokkeerd. Je kunt je gegevens nog wel wissen.',
  },
  noSeat: {
    host: (who) => `${who} is geblokkeerd door de beheerder van deze bot en kan niet meespelen.`,
    moderator: (who) => `Een moderator heeft ${who} geblokkeerd voor de tafels van deze server.`,
  },
  stays: 'Je blokkade blijft, en bewaart alleen je ID.',
  commands: {
    block: 'Weer iemand van de tafels van deze server',
    unblock: 'Laat iemand weer toe aan de tafels van deze server',
    player: 'Laat dit weg om te zien wie geblokkeerd is',
  },
  ask: (who) =>
    `${who} blokkeren voor de tafels van deze server? Die verlaat nu elke tafel, wachtrij en elk toernooi, en krijgt die plek niet terug. Eerdere uitslagen blijven staan, en solo spelen kan nog.`,
  done: (who) =>
    `${who} is geblokkeerd voor de tafels van deze server. \`/domino-admin unblock\` maakt dit ongedaan.`,
  lifted: (who) => `${who} is niet meer geblokkeerd voor de tafels van deze server.`,
  notBlocked: (who) => `Geen moderator hier heeft ${who} geblokkeerd.`,
  list: (count, latest) =>
    `Geblokkeerd voor de tafels van deze server: ${count}. Nieuwste eerst: ${latest}`,
  nobody: 'Niemand is geblokkeerd voor de tafels van deze server.',
  bot: 'Bots kunnen niet spelen, dus blokkeren hoeft niet.',
  full: (most) =>
    `Er kunnen hoogstens ${most} mensen geblokkeerd zijn. Laat er eerst een toe met \`/domino-admin unblock\`.`,
};
