import type { bookingRefusals as english } from '../en/booking.ts';
import type { Words } from '../en/index.ts';
import { agree, and } from './grammar.ts';

export const booking: Words['booking'] = {
  press: (mentions, when) =>
    `${and(mentions)}: toque em **Pronto** para receber as pedras. O prazo acaba ${when}.`,
  called: (channel) =>
    `Seu lugar em ${channel} espera por você. Toque em **Pronto** para jogar, ou em **Sair da mesa** para abrir mão dele.`,
  readyAt: (channel) =>
    `Tudo pronto. Vá para ${channel} e toque em **Minha mão** quando as pedras saírem.`,
  absent: {
    ends: 'Quem faltar até lá perde o lugar.',
    alone: 'Quem faltar até lá perde por W.O.',
    partners: 'Um robô joga pelo parceiro que faltar. Se faltar a dupla toda, é W.O.',
  },
  notReady: (names) =>
    `O jogo não começou: ${and(names)} não ${agree(names.length, 'chegou', 'chegaram')} a tempo.`,
  closed: 'Esta mesa fechou antes de o jogo começar.',
  warning: (when) =>
    `O tempo acaba ${when}. A rodada em jogo vai até o fim, e vence quem estiver na frente.`,
};

export const bookingRefusals: typeof english = {
  'not-booked': 'Os lugares desta mesa estão reservados. Fique à vontade para assistir.',
  'fixed-seats':
    'Os lugares e as regras desta mesa são fixos. O jogo começa quando todos tocarem em **Pronto**.',
};
