import { agree, and } from './grammar.ts';

// A table whose seats were fixed by a queue or a tournament.

export const booking = {
  press: (mentions: readonly string[], when: string): string =>
    `${and(mentions)}: press **Ready** to get your tiles. Time runs out ${when}.`,
  called: (channel: string): string =>
    `Your seat in ${channel} is waiting. Press **Ready** to play, or **Leave** to give it up.`,
  readyAt: (channel: string): string =>
    `You are ready. Go to ${channel}, and press **My hand** once it is dealt.`,
  absent: {
    ends: 'Whoever is missing then loses their seat.',
    alone: 'Whoever is missing then forfeits.',
    partners: 'A computer plays for a missing partner. A side with nobody there forfeits.',
  },
  notReady: (names: readonly string[]): string =>
    `Nothing was dealt: ${and(names)} ${agree(names.length, 'was', 'were')} not ready in time.`,
  closed: 'This table closed before the deal.',
  warning: (when: string): string =>
    `Time is up ${when}. The round in play is then finished, and the leader wins.`,
};

export const bookingRefusals = {
  'not-booked': 'This table’s seats are reserved for others. You are welcome to watch.',
  'fixed-seats': 'This table’s seats and rules are fixed. It deals when everyone is **Ready**.',
};
