import type { bookingRefusals as english } from '../en/booking.ts';
import type { Words } from '../en/index.ts';
import { agree, and } from './grammar.ts';

export const booking: Words['booking'] = {
  press: (mentions, when) =>
    `${and(mentions)}: druk op **Klaar** voor je stenen. De tijd verloopt ${when}.`,
  called: (channel) =>
    `Je plek in ${channel} wacht op je. Druk op **Klaar** om te spelen, of op **Opstaan** om hem af te staan.`,
  readyAt: (channel) =>
    `Je bent klaar. Ga naar ${channel} en druk na het delen op **Mijn stenen**.`,
  absent: {
    ends: 'Wie dan ontbreekt, verliest de plek.',
    alone: 'Wie dan ontbreekt, verliest reglementair.',
    partners:
      'Voor een afwezige maat speelt een computer. Een team dat helemaal ontbreekt, verliest.',
  },
  notReady: (names) =>
    `Er is niet gedeeld: ${and(names)} ${agree(names.length, 'was', 'waren')} niet op tijd klaar.`,
  closed: 'Deze tafel is gesloten voordat er gedeeld was.',
  warning: (when) =>
    `De tijd verloopt ${when}. De lopende ronde wordt dan uitgespeeld, en wie voorstaat wint.`,
};

export const bookingRefusals: typeof english = {
  'not-booked': 'De plekken aan deze tafel zijn voor anderen. Meekijken mag altijd.',
  'fixed-seats':
    'Plekken en regels liggen aan deze tafel vast. Er wordt gedeeld als iedereen op **Klaar** heeft gedrukt.',
};
