import type { bookingRefusals as english } from '../en/booking.ts';
import type { Words } from '../en/index.ts';
import { agree, and } from './grammar.ts';

export const booking: Words['booking'] = {
  press: (mentions, when) =>
    `${and(mentions)}: Mit **Bereit** gibt es die Steine. Die Frist endet ${when}.`,
  called: (channel) =>
    `Dein Platz in ${channel} wartet. Drück **Bereit**, um zu spielen, oder **Aufstehen**, um ihn abzugeben.`,
  readyAt: (channel) =>
    `Du bist bereit. Geh zu ${channel} und drück nach dem Austeilen **Meine Steine**.`,
  absent: {
    ends: 'Wer dann fehlt, verliert den Platz.',
    alone: 'Wer dann fehlt, verliert kampflos.',
    partners: 'Fehlt ein Partner, spielt ein Computer. Fehlt das ganze Team, verliert es kampflos.',
  },
  notReady: (names) =>
    `Es wurde nicht gegeben: ${and(names)} ${agree(names.length, 'war', 'waren')} nicht rechtzeitig bereit.`,
  closed: 'Dieser Tisch wurde vor dem Geben geschlossen.',
  warning: (when) =>
    `Die Zeit endet ${when}. Die laufende Runde wird dann zu Ende gespielt, und wer führt, gewinnt.`,
};

export const bookingRefusals: typeof english = {
  'not-booked': 'Die Plätze an diesem Tisch sind für andere reserviert. Du kannst gern zuschauen.',
  'fixed-seats':
    'Plätze und Regeln stehen an diesem Tisch fest. Gegeben wird, sobald alle **Bereit** gedrückt haben.',
};
