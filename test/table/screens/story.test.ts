import { describe, expect, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { type Action, isPlay } from '../../../src/engine/index.ts';
import type { HandScene } from '../../../src/render/scene.ts';
import { setAutoPlay } from '../../../src/table/model/forced-moves.ts';
import { seatNumber } from '../../../src/table/model/table.ts';
import { TURN_MS } from '../../../src/table/model/timers.ts';
import { passedOn, tileText } from '../../../src/words/story.ts';
import { dealt, LONG, type Plan, type Sitting, staged } from '../model/sitting.ts';

const tilesOf = (actions: readonly Action[]) =>
  actions.filter(isPlay).map(({ tile }) => tileText(tile));

/** The tiles that a hand's story names as laid, in order. */
const tilesTold = (game: Sitting, name: string) =>
  game
    .shown(name)
    .content.replace(/ drew \d+\|.*?(\.| ·|$)/gm, '')
    .match(/\d+\|\d+/g) ?? [];

describe('a hand tells', () => {
  test('every tile since its player’s last, at eight seats', () => {
    const game = dealt({ players: range(8).map((n) => `P${n}`), house: { set: 12, hand: 9 } });
    let longest = 0;
    for (const _ of range(30)) {
      game.move();
      const { history, turn } = game.round;
      const own = history.findLastIndex((one) => one.seat === turn && isPlay(one));
      const since = tilesOf(history.slice(own + 1));
      expect(tilesTold(game, game.mover)).toEqual(since);
      longest = Math.max(longest, since.length);
    }
    expect(longest).toBeGreaterThanOrEqual(7);
  });

  test('of a move made when time ran out, in its place', () => {
    const game = dealt(LONG);
    const { mover, waiter } = game;
    game.wait(TURN_MS.normal);
    game.move();
    const [first, second] = tilesOf(game.round.history);
    expect(game.shown(mover).content).toContain(
      `${mover} laid ${first} (time ran out). ${waiter} laid ${second}.`,
    );
  });

  test('of a pass that was made for its player', () => {
    const game = staged({}, { hands: ['6-6 6-4 1-1', '4-3 2-2'], moves: '6-6 pass 6-4@6-6' });
    expect(game.shown(game.mover).content).toContain(
      `${game.mover} passed on 6 (automatic). ${game.waiter} laid 6|4.\nOpen ends: 6 and 4.`,
    );
  });

  /** Ana has auto-play, and is never asked for a move in nine turns. */
  function nineTurns(plan: Plan) {
    for (const seed of range(400)) {
      const game = dealt({ ...plan, seed });
      game.do(setAutoPlay('Ana', true));
      const rounds: (readonly Action[])[] = [];
      const turns = () =>
        rounds.flat().filter(({ seat }) => seat === seatNumber(game.table, 'Ana')).length;
      while (!game.table.ended && turns() < 9) {
        const isAsked = game.table.timer!.wait === 'turn' && game.table.forcedAt === undefined;
        if (isAsked && game.mover === 'Ana') break;
        if (isAsked) game.move();
        else game.tick();
        rounds[game.round.number - 1] = game.round.history;
      }
      if (turns() >= 9 && !game.table.ended && !game.round.result) return { game, rounds };
    }
    throw new Error('No such match');
  }

  test('all of nine turns of auto-play, across the end of a round, and only to their player', () => {
    const { game, rounds } = nineTurns({
      players: ['Ana', 'Ben', 'Cleo', 'Dev'],
      house: { hand: 4, target: 500 },
    });
    expect(rounds.length).toBeGreaterThan(1);
    expect(tilesTold(game, 'Ana')).toEqual(tilesOf(rounds.flat()));
    const { content } = game.shown('Ana');
    expect(content.match(/🤖 (\d|passed)/g)).toHaveLength(9);
    expect(content).toContain('🤖 = made for you');
    expect(content).not.toContain('earlier move');
    expect(game.shown('Ben').content + game.shown().content).not.toMatch(/🤖 \d|auto-play/);
  });

  test('at the end of a round all that followed its player’s last tile', () => {
    const game = dealt({ players: ['Ana', 'Ben', 'Cleo', 'Dev'], house: { target: 500 } });
    game.playUntil(() => game.round.result);
    const { history } = game.round;
    const lastPlays = [0, 1, 2, 3].map((seat) =>
      history.findLastIndex((one) => one.seat === seat && isPlay(one)),
    );
    const earliest = Math.min(...lastPlays);
    const next = lastPlays.indexOf(earliest);
    const since = tilesOf(history.slice(earliest + 1));
    expect(since.length).toBeGreaterThan(1);
    expect(tilesTold(game, game.table.seats[next]!.person!.id)).toEqual(since);
  });

  test('the last moves of a round after the next is dealt, until its player moves', () => {
    const game = dealt({ house: { target: 500 } });
    game.playUntil(() => game.round.result);
    const last = tilesOf(game.round.history).at(-1)!;
    game.tick();
    const { mover, waiter } = game;
    for (const name of [mover, waiter]) expect(game.shown(name).content).toMatch(/^-# Round 1: /);
    expect([...tilesTold(game, mover), ...tilesTold(game, waiter)]).toContain(last);
    expect(game.table.untold!.flatMap(({ actions }) => actions).length).toBeLessThan(6);
    game.move();
    expect(game.shown(mover).content).not.toContain('Round 1');
  });
});

test('after a pass no tile is bright, until another is laid', () => {
  const hands = ['6-6 6-4 1-1', '4-3 2-2', '6-5 0-0'];
  const dimsAfter = (moves: string) => {
    const game = staged({ players: ['Ana', 'Ben', 'Cleo'] }, { hands, moves });
    const { pictures } = game.shown(game.table.seats[1]!.person!.id);
    return (pictures![0]!.scene as HandScene).dims;
  };
  expect(['6-6 pass', '6-6 pass 6-5@6-6'].map(dimsAfter)).toEqual([true, false]);
});

describe('a hand that is short of room', () => {
  const players = ['Anastasia', 'Benjamin', 'Cleopatra', 'Devon', 'Mohammed', 'Wilhelmina'];

  /** Every player's hand after each of the first moves. */
  const handsIn = (plan: Plan & { players: string[] }, moves: number) => {
    const game = dealt(plan);
    return range(moves).flatMap(() => {
      game.move();
      return plan.players.map((name) => game.shown(name));
    });
  };

  test('is told in notes with whole names where those fit', () => {
    const hands = handsIn({ preset: 'cuban', players: players.slice(0, 4) }, 16);
    expect(hands.map(({ content }) => content)).toContainEqual(
      expect.stringMatching(/^-# \w{6,} \d\|\d · \w+ \d\|\d/),
    );
  });

  test('says in words what its picture would have shown, where that fits', () => {
    const hands = handsIn({ preset: 'mexican-train', players: [...players, 'Lupe', 'Max'] }, 12);
    const bare = hands.filter(({ pictures }) => !pictures?.length);
    expect(bare.map(({ content }) => content)).toContainEqual(
      expect.stringMatching(/Boneyard: \d+.*Score.*Tiles held: You/s),
    );
  });
});

describe('a seat’s card', () => {
  const pass = (...lacking: number[]): Action => ({ kind: 'pass', seat: 0, lacking });
  const after = (...history: Action[]) => passedOn({ ...dealt().view, history }, 0);

  test('keeps every number passed on, and doubts those from before a draw', () => {
    expect(after(pass(6, 1), pass(4, 6))).toEqual(['1', '4', '6']);
    expect(after(pass(6, 1), { kind: 'draw', seat: 1 })).toEqual(['1', '6']);
    expect(after(pass(6, 1), { kind: 'draw', seat: 0 }, pass(6, 2))).toEqual(['1?', '2', '6']);
  });
});
