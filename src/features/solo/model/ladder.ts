import { at } from '../../../base/list.ts';
import { RIVALS, type Rival } from '../../../computer/index.ts';

/** One person's finished games against one rival. */
export interface Score {
  readonly games: number;
  readonly wins: number;
  /** Wins without a hint. */
  readonly unaided: number;
}

/** A person's scores in one scope. It outlasts seasons. */
export type Ladder = Readonly<Partial<Record<Rival, Score>>>;

export interface LadderGame {
  readonly rival: Rival;
  readonly won: boolean;
  readonly hinted: boolean;
}

type Mark = 'unbeaten' | 'hinted' | 'beaten';

export const isEmpty = (ladder: Ladder): boolean => Object.keys(ladder).length === 0;

export const scoreAgainst = (ladder: Ladder, rival: Rival): Score =>
  ladder[rival] ?? { games: 0, wins: 0, unaided: 0 };

export function withGame(ladder: Ladder, { rival, won, hinted }: LadderGame): Ladder {
  const { games, wins, unaided } = scoreAgainst(ladder, rival);
  const score = {
    games: games + 1,
    wins: wins + Number(won),
    unaided: unaided + Number(won && !hinted),
  };
  return { ...ladder, [rival]: score };
}

export function markOf(ladder: Ladder, rival: Rival): Mark {
  const { wins, unaided } = scoreAgainst(ladder, rival);
  return unaided > 0 ? 'beaten' : wins > 0 ? 'hinted' : 'unbeaten';
}

export const beatenOn = (ladder: Ladder): Rival[] =>
  RIVALS.filter((rival) => markOf(ladder, rival) !== 'unbeaten');

export const rivalAbove = (rival: Rival): Rival | undefined => RIVALS[RIVALS.indexOf(rival) + 1];

/** The rival above the strongest beaten. At the top it is one who was skipped, or the top again. */
export function nextRival(ladder: Ladder): Rival {
  const beaten = beatenOn(ladder);
  const best = beaten.at(-1);
  return (
    (best && rivalAbove(best)) ?? RIVALS.find((rival) => !beaten.includes(rival)) ?? at(RIVALS, -1)
  );
}
