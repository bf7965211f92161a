import { expect, it } from 'vitest';
import { runAtOnce } from '../../../src/base/slices.ts';
import { NO_ZONE, opensAt } from '../../../src/features/daily/model/calendar.ts';
import { NO_DAYS } from '../../../src/features/daily/model/days.ts';
import { makePuzzle } from '../../../src/features/daily/model/generator.ts';
import {
  answerMessage,
  mistakeMessage,
  proofMessage,
} from '../../../src/features/daily/screens/answer.ts';
import { puzzleMessage, puzzleView } from '../../../src/features/daily/screens/puzzle.ts';
import { reasonsText } from '../../../src/features/daily/screens/reasons.ts';
import type { Message } from '../../../src/platform/delivery/message.ts';
import type { HandScene } from '../../../src/render/scene.ts';
import { en } from '../../../src/words/en/index.ts';
import { LANGUAGES } from '../../../src/words/languages.ts';

const ANA = { id: '1', name: 'Ana', username: 'ana' };
const RULES = { zone: null, outages: [] };
const puzzle = runAtOnce(makePuzzle(5));
const shownIn = (words = en) =>
  puzzleView(words, ANA, puzzle, NO_DAYS, RULES, opensAt(NO_ZONE, puzzle.number));

const forksIn = ({ rows }: Message) => rows!.slice(0, -1).flatMap((row) => row.components).length;

it('gives the reason in a few sentences', () => {
  expect(reasonsText(shownIn())).toMatchInlineSnapshot(`
    "Lay 6|4 on 6. Both ends show 4 and only 4|3 can cover one, so the other waits for your 4|4 or 4|0.
    Next turn, lay 4|4. You never have to pass. Whatever they play, you go out first or your partner goes out first."
  `);
});

it('lets the player walk every line of the proof, each to a win', () => {
  const shown = shownIn();
  const endsFrom = (path: number[]): string[] => {
    const message = proofMessage(shown, path)!;
    const forks = Array.from({ length: forksIn(message) }, (_, index) => [...path, index]);
    return forks.length > 0 ? forks.flatMap(endsFrom) : [message.content];
  };
  const ends = endsFrom([]);
  expect(new Set(ends).size).toBe(puzzle.proof.lines);
  for (const end of ends) expect(end).toMatch(/your pair wins|you win/);
  expect(proofMessage(shown, [99])).toBeUndefined();
});

it('poses the same puzzle whichever deal it is drawn from', () => {
  const known = { ...puzzle.known, deals: puzzle.known.deals.toReversed() };
  const other = puzzleView(
    en,
    ANA,
    { ...puzzle, known },
    NO_DAYS,
    RULES,
    opensAt(NO_ZONE, puzzle.number),
  );
  expect(other.round.hands).not.toEqual(shownIn().round.hands);
  expect(puzzleMessage(other)).toEqual(puzzleMessage(shownIn()));
});

it.each(LANGUAGES)('keeps every screen short in $language', (words) => {
  const shown = shownIn(words);
  const mistakes = puzzle.mistakes.map((mistake) => mistakeMessage(shown, mistake));
  for (const { content } of [puzzleMessage(shown), answerMessage(shown), ...mistakes])
    expect(content.length).toBeLessThan(500);
});

it('shows the tiles of the seat that is chosen for, with its choices lit', () => {
  const shown = shownIn();
  const { content, pictures, rows } = proofMessage(shown, [])!;
  const { prompt, tiles } = pictures![0]!.scene as HandScene;
  const [, name] = /Choose for (.*)\*\*/.exec(content)!;
  expect(prompt).toBe(`Tiles that ${name} may hold`);
  expect(tiles.filter(({ tile }) => shown.view.hand.includes(tile))).toEqual([]);
  const offered = JSON.stringify(rows).match(/\d\|\d/g)!;
  const lit = tiles.filter(({ playable }) => playable).map(({ tile }) => tile.replace('-', '|'));
  expect(new Set(lit)).toEqual(new Set(offered));
});
