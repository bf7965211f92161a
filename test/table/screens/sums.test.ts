import { expect, test } from 'vitest';
import { range, sum } from '../../../src/base/list.ts';
import { fewestSeats } from '../../../src/engine/deal/hand-size.ts';
import type { House } from '../../../src/engine/house-rules.ts';
import {
  dealNextRound,
  type Match,
  outcomeOf,
  playMove,
  startMatch,
} from '../../../src/engine/match.ts';
import { legalMoves } from '../../../src/engine/play/legal.ts';
import { PRESET_NAMES, type PresetName } from '../../../src/engine/presets/index.ts';
import { publicView, seatView } from '../../../src/engine/view.ts';
import { withStory } from '../../../src/table/model/story.ts';
import { tableView } from '../../../src/table/model/view.ts';
import { handMessage } from '../../../src/table/screens/hand.ts';
import { rosterOf } from '../../../src/table/screens/roster.ts';
import { roundMessage } from '../../../src/table/screens/round-end.ts';
import { sheetText } from '../../../src/table/screens/sheet.ts';
import { en } from '../../../src/words/en/index.ts';
import { sideNames } from '../../../src/words/reckoning.ts';
import { addedTo } from '../../support/added-to.ts';
import { NAMES } from '../../support/endings.ts';
import { dice, must, pick, rulesOf, seedOf } from '../../support/games.ts';
import { dealt } from '../model/sitting.ts';

// These tests read the screens as a player would, and compare what they add up with the score.

const MATCHES = 4;
const ROUNDS = 5;

type Game = readonly [PresetName, House];
const GAMES: Game[] = [
  ...PRESET_NAMES.map(
    (preset): Game => [preset, rulesOf(preset).rounds > 1 ? {} : { target: 100 }],
  ),
  ['partnership', { passBonus: 25, openingPass: 10, capicua: 25, tieStakes: 'double' }],
  ['french', { noDouble: 10 }],
  ['all-fives', { teams: true }],
];

/** A slow table, at the last move of each round of a few random matches and just after that move. */
function* roundEnds([preset, house]: Game) {
  const players = NAMES.slice(0, Math.max(3, fewestSeats(rulesOf(preset, house))));
  const { table } = dealt({ preset, house, players, pace: 'slow' });
  const { rules } = table.match!;
  const roster = rosterOf(en, table.seats);
  for (const seed of range(MATCHES)) {
    const random = dice(seed);
    let match = startMatch(rules, seedOf(seed, players.length));
    for (const _ of range(ROUNDS)) {
      let open = match;
      while (!match.round.result) {
        open = match;
        match = must(playMove(match, pick(legalMoves(rules, match.round), random)));
      }
      yield { table, roster, rules, open, match, sides: sideNames(rules, roster.quoted) };
      if (outcomeOf(match)) break;
      match = dealNextRound(match);
    }
  }
}

const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

/** What a text says that a side got in a round. Its sum must be right, and end in the award. */
function gainTold(text: string, side: string): number | undefined {
  const after = (opening: string) => text.split(opening)[1]?.split('\n')[0];
  const award = after(`Points for ${side}: `);
  const hand = text.includes('is charged') ? after(`- ${side}: `) : undefined;
  const closing = (award ?? hand) && (numbersIn(award ?? hand!).at(-1) ?? 0);
  const total = after(`This round for ${side}: `);
  if (!total) return closing === '' ? 0 : closing;
  const [terms, result = terms] = total.split(' = ').map(numbersIn);
  expect([sum(terms!)]).toEqual(result);
  if (closing) expect(terms!.at(-1)).toBe(closing);
  return result![0];
}

const scoresOf = ({ rules, sheet, round, previous }: Match, roster) =>
  sheetText(en, { rules, sheet, scores: round.scores, last: round.result ?? previous }, roster);

test.each(GAMES)('in %s %j the result, Scores and the recap add up to the score', (...game) => {
  let checked = 0;
  for (const { table, roster, rules, match, sides } of roundEnds(game)) {
    const { round, sheet } = match;
    const { result } = round;
    if (result!.reset) continue;
    const gains = round.scores.map((score, side) => score - (sheet.at(-2)?.scores[side] ?? 0));
    const look = { room: Infinity, heading: false, isTextOnly: true } as const;
    const ending = roundMessage(en, publicView(rules, round), result!, roster, look).content;
    for (const text of [ending, scoresOf(match, roster)])
      expect(
        sides.map((side) => gainTold(text, side) ?? 0),
        text,
      ).toEqual(gains);
    checked++;
    if (outcomeOf(match)) continue;

    const next = dealNextRound(match);
    const view = withStory(seatView(rules, next.round, 0));
    const recap = handMessage(en, addedTo, tableView({ ...table, match: next }), view).content;
    // The recap lists no hands, so it has no figure for a player who was charged only for theirs.
    const isCharged = (side: string) =>
      recap.includes('is charged') && !ending.includes(`This round for ${side}`);
    expect(
      sides.map((side, index) => gainTold(recap, side) ?? (isCharged(side) ? gains[index] : 0)),
      recap,
    ).toEqual(gains);
  }
  expect(checked).toBeGreaterThan(0);
});

test.each([
  ['french', /This round for \w+: \d+ in fines \+ \d+ for the hand = \d+/],
  ['dominican', /This round for \w+ & \w+: \d+ pass bonus/],
  ['all-fives', /This round for \w+: \d+ from the ends \+ \d+ for the win = \d+/],
] as const)('Scores in %s names the points that came before the round’s end', (preset, said) => {
  const sheets = [...roundEnds([preset, {}])].map(({ match, roster }) => scoresOf(match, roster));
  expect(sheets.join('\n')).toMatch(said);
});

test.each(GAMES)('in %s %j the last row of Scores is the score, in mid-round too', (...game) => {
  const ends = [...roundEnds(game)];
  expect(ends.length).toBeGreaterThan(0);
  for (const { open, match, roster } of ends) {
    for (const shown of [open, match]) {
      const row = scoresOf(shown, roster)
        .match(/(?<=^Round \d+[^:\n]*: ).*/gm)
        ?.at(-1);
      const { scores } = shown.round;
      expect(row ? numbersIn(row.replace(/\(.*?\)/g, '')) : scores.map(() => 0)).toEqual(scores);
    }
  }
});
