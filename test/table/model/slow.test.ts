import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { DISGUISE_MS, forcedMove, setAutoPlay } from '../../../src/table/model/forced-moves.ts';
import { askForNextRound } from '../../../src/table/model/presence.ts';
import { COMPUTER_MS } from '../../../src/table/model/timers.ts';
import { tableView } from '../../../src/table/model/view.ts';
import { dealt, type Plan, type Sitting } from './sitting.ts';

const BOTH = [setAutoPlay('Ana', true), setAutoPlay('Ben', true)];

const hasOneFit = ({ view, round }: Sitting) =>
  !round.result && view.board.length > 0 && view.hand.length > 1 && forcedMove(view);

/** The same game twice, up to a turn on which one tile fits. In the second, auto-play is on. */
function twins(plan: Plan) {
  return [false, true].map((isOn) => {
    const game = dealt({ pace: 'slow', ...plan });
    game.do(setAutoPlay('Ana', isOn), setAutoPlay('Ben', isOn));
    game.playUntil(() => hasOneFit(game));
    game.wait(0);
    return game;
  }) as [Sitting, Sitting];
}

test('a forced tile looks to others like any turn, and then like any move', () => {
  const [byHand, auto] = twins({});
  const { mover, waiter, now } = auto;
  const seen = (game: Sitting) => [
    { ...tableView(game.table), edition: 0 },
    game.shown(),
    game.notices,
    game.shown(waiter).pictures,
  ];
  expect(auto.notices).toMatchObject([{ notifies: [mover] }]);
  expect(seen(auto)).toEqual(seen(byHand));
  auto.tick();
  byHand.wait(auto.now - now);
  byHand.move();
  expect(seen(auto)).toEqual(seen(byHand));
  expect(auto.table.autoMoves).toMatchObject([{ by: 'forced' }]);
});

test('its delay varies, and only the secret decides it', () => {
  const delays = range(12).map((seed) => {
    const [, game] = twins({ seed });
    return game.table.forcedAt! - game.now;
  });
  expect(new Set(delays).size).toBe(12);
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(DISGUISE_MS.slow[0]);
  expect(Math.max(...delays)).toBeLessThan(DISGUISE_MS.slow[1]);
});

test('a draw that all can see was forced is made at once, with no mention', () => {
  const game = dealt({ preset: 'mexican-train', pace: 'slow' });
  game.do(...BOTH);
  game.playUntil(() => game.view.moves[0]?.kind === 'draw');
  const { step } = game.table;
  game.wait(COMPUTER_MS - 1);
  expect(game.notices).toEqual([]);
  game.wait(1);
  expect(game.table.step).toBe(step + 1);
});

test('a draw is disguised where one may draw by choice', () => {
  const game = dealt({ preset: 'draw', house: { freeDraw: true, hand: 3 }, pace: 'slow' });
  game.do(...BOTH);
  game.playUntil(() => game.view.moves[0]?.kind === 'draw');
  expect(game.table.forcedAt! - game.now).toBeGreaterThanOrEqual(DISGUISE_MS.slow[0]);
});

test.each(['mexican-train', 'all-fives', 'chicken-foot'] as const)(
  'in %s a player is asked, and mentioned, exactly when they have a choice',
  (preset) => {
    const game = dealt({ preset, pace: 'slow' });
    game.do(...BOTH);
    let asked = 0;
    while (!game.round.result) {
      const { step } = game.table;
      const tiles = new Set(
        game.view.moves.map((move) => ('tile' in move ? move.tile : move.kind)),
      );
      if (game.table.forcedAt !== undefined) {
        expect(tiles.size).toBe(1);
        while (game.table.step === step) game.tick();
        continue;
      }
      expect(game.view.moves.length).toBeGreaterThan(1);
      game.wait(HOUR_MS);
      expect([game.table.step, game.notices[0]!.notifies]).toEqual([step, [game.mover]]);
      game.move();
      asked++;
    }
    expect(asked).toBeGreaterThan(0);
    expect(game.table.autoMoves!.length).toBeGreaterThan(0);
  },
);

test('turning it off takes back a move that was planned, and only one’s own hand shows it', () => {
  const [, game] = twins({});
  const { mover, waiter, table } = game;
  game.do(setAutoPlay(mover, false));
  game.wait(2 * HOUR_MS);
  expect(game.table.step).toBe(table.step);
  const more = { reading: { panel: 'more' } } as const;
  expect(game.shown(mover, more).labels).toContain('Auto-play');
  expect(game.shown(waiter, more).content).toContain('**Auto-play** (on)');
});

test('on the slow clock a round’s result waits for each player, for up to a turn’s length', () => {
  const atRoundEnd = () => {
    const game = dealt({ house: { hand: 2 }, pace: 'slow' });
    game.playUntil(() => game.round.result);
    expect(game.notices).toMatchObject([{ notifies: ['Ana', 'Ben'] }]);
    game.do(askForNextRound('Ana', 1));
    game.wait(DAY_MS - 1);
    expect(game.shown('Ben').labels).toContain('Next round');
    return game;
  };
  const [answered, unanswered] = [atRoundEnd(), atRoundEnd()];
  answered.do(askForNextRound('Ben', 1));
  unanswered.wait(1);
  expect([answered.round.number, unanswered.round.number]).toEqual([2, 2]);
});
