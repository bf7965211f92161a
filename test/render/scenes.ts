import { range } from '../../src/base/list.ts';
import type { House } from '../../src/engine/house-rules.ts';
import { isPlay } from '../../src/engine/move.ts';
import type { PresetName } from '../../src/engine/presets/index.ts';
import type { Round } from '../../src/engine/round.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { sideOf } from '../../src/engine/sides.ts';
import { highFirst } from '../../src/engine/tile.ts';
import { publicView, seatView, trainLabel } from '../../src/engine/view.ts';
import { bracketCard } from '../../src/features/tournament/pictures/bracket.ts';
import { championCard } from '../../src/features/tournament/pictures/champion.ts';
import { standingsCard } from '../../src/features/tournament/pictures/standings.ts';
import { type LeaderboardScene, leaderboardCard } from '../../src/records/pictures/leaderboard.ts';
import { type StatsScene, statsCard } from '../../src/records/pictures/stats.ts';
import type { Paintable } from '../../src/render/painter.ts';
import type {
  HandScene,
  Names,
  Player,
  ShowdownScene,
  TableScene,
  VictoryScene,
} from '../../src/render/scene.ts';
import { endScenes, notesOf } from '../../src/table/screens/pictures.ts';
import { noteOn } from '../../src/words/count.ts';
import { en } from '../../src/words/en/index.ts';
import { dice, randomRound, rulesOf, type Taste } from '../support/games.ts';

// Scenes made from real rounds, for the tests, the gallery and the benchmark.

const NAMES = [
  'Ana',
  'Ben',
  'Carmen',
  'Dirk',
  'Esperanza',
  'Femke',
  'Günther',
  'Hugo',
  'Inés',
  'Joost',
].map((name) => [name]);

export interface Position {
  readonly rules: Rules;
  readonly round: Round;
}

export function positionsOf(
  preset: PresetName,
  house: House,
  seats: number,
  seed: number,
  taste?: Taste,
): Position[] {
  const rules = rulesOf(preset, house);
  return randomRound(rules, seats, seed, taste).map((round) => ({ rules, round }));
}

const playerOf = ({ rules, round }: Position, seat: number, names: readonly Names[]): Player => {
  const side = sideOf(rules, seat);
  return {
    names: names[seat]!,
    team: rules.teams ? { index: side, label: 'AB'[side]! } : null,
    computer: seat === 3,
    score: `${round.scores[side]! + ((45 + side * 27) % 80)}`,
    penalty: rules.award === 'penalty',
    ...(rules.branching === 'trains' && { train: trainLabel(seat) }),
    marked: round.marked.includes(seat),
  };
};

const boardOf = ({ rules, round }: Position) => ({
  board: round.board,
  set: rules.set,
  branching: rules.branching,
  caption: rules.target ? `Round 2 · to ${rules.target}` : 'Round 1 of 3',
  mexicanTrain: 'Mexican train',
});

export function tableScene(position: Position, names: readonly Names[] = NAMES): TableScene {
  const { rules, round } = position;
  const view = publicView(rules, round);
  const { held, boneyard } = view;
  const ends = endScenes(view);
  const sum = ends.reduce((total, end) => total + end.weight, 0);
  return {
    ...boardOf(position),
    ends,
    seats: held.map((count, seat) => ({
      ...playerOf(position, seat, names),
      held: count,
      isTurn: seat === round.turn,
      notes: notesOf(en, noteOn(en, view, seat), false),
    })),
    direction: rules.direction,
    boneyard: { count: boneyard, label: 'Boneyard' },
    endsSum: rules.endScore === 'none' ? '' : `Ends ${sum}`,
    emptyBoard: `${names[round.turn]!.at(-1)} leads`,
  };
}

export function handScene(
  position: Position,
  seat = position.round.turn,
  table = tableScene(position),
): HandScene {
  const { hand, fresh, moves } = seatView(position.rules, position.round, seat);
  return {
    table,
    seat,
    you: 'You',
    dims: seat === position.round.turn,
    tiles: hand.map((tile) => ({
      tile,
      playable: moves.filter(isPlay).some((move) => move.tile === tile),
      fresh: fresh.includes(tile),
    })),
  };
}

export function showdownScene(position: Position, names: readonly Names[] = NAMES): ShowdownScene {
  const { hands, result, turn } = position.round;
  const winners = result?.winners.map((seat) => names[seat]!.at(-1)) ?? [];
  const verb = winners.length > 1 ? 'win' : 'wins';
  return {
    ...boardOf(position),
    headline: result
      ? `${winners.join(' and ') || 'Nobody'} ${verb} ${result.points} points`
      : 'Move 12 of 31',
    ends: result ? [] : endScenes(publicView(position.rules, position.round)),
    hands: hands.map((tiles, seat) => ({
      ...playerOf(position, seat, names),
      tiles: tiles.toSorted(highFirst),
      count: !result ? '' : tiles.length > 0 ? `${result.pips[seat]} pips` : 'no tiles left',
      winner: result?.winners.includes(seat) ?? false,
      isTurn: !result && seat === turn,
    })),
  };
}

export const leaderboardScene = (names: readonly Names[] = NAMES): LeaderboardScene => ({
  title: 'Leaderboard',
  subtitle: 'All games · this month',
  columns: ['Rating', 'Wins', 'Games'],
  rows: names.map((candidates, index) => ({
    rank: index + 1,
    names: candidates,
    cells: [
      `${1684 - index * 37}`,
      `${index > 7 ? 2 : 61 - index * 6}`,
      `${index > 7 ? 3 : 90 - index * 7}`,
    ],
    provisional: index > 7,
    isAsker: false,
  })),
  asker: {
    rank: 128,
    names: ['Wilhelmina'],
    cells: ['1012', '1', '4'],
    provisional: true,
    isAsker: true,
  },
  footnote: '? provisional: few games so far',
});

export function statsScene(games: number): StatsScene {
  const random = dice(games);
  let rating = 1000;
  const ratings = Array.from({ length: games }, () => (rating += (random() - 0.42) * 50));
  return {
    names: ['Esperanza'],
    subtitle: 'Rank 5 of 128',
    figures: [
      { label: 'Rating', value: `${Math.round(rating)}` },
      { label: 'Won and lost', value: '37–25' },
      { label: 'Streak', value: '4' },
      { label: 'Best streak', value: '9' },
      { label: 'Best partner', value: ['Günther'] },
      { label: 'Chief rival', value: ['山田太郎', 'yamada'] },
    ],
    graphLabel: 'Rating',
    ratings,
    emptyGraph: 'No rated games yet',
    strips: [],
  };
}

export const AWKWARD_NAMES: readonly Names[] = [
  ['محمد عبد الرحمن الطويل جدا', 'mohammed'],
  ['山田太郎', 'yamada_t'],
  ['🔥꧁𝓓𝓸𝓶𝓲𝓷𝓸꧂👑', 'domino_king'],
  ['Z̴̢̛͓͔a̷̡͖̿͝l̶̨̻̈́͠g̵̱̊͜o̸̧̓̕', 'zalgo'],
  ['\u202eNguyễn Thị', 'nguyen'],
  ['W'.repeat(32), 'wide'],
  ['प्रिया שרה', 'priya'],
  ['สมชาย Ωμέγα', 'somchai'],
  ['🎲🎲🎲', '\u3164', 'Seat 9'],
  ['Александра', 'sasha'],
];

/** The winner comes from behind in the last of six rounds. */
export function victoryScene(
  sides: number,
  pairs = false,
  names: readonly Names[] = NAMES,
): VictoryScene {
  const seatsOf = (side: number) => (pairs ? [side, side + 2] : [side]);
  const run = (side: number) =>
    side === 0
      ? [0, 24, 24, 55, 55, 108]
      : [31, 31, 72, 72, 94, 94].map((total) => Math.round(total / (0.7 + 0.3 * side)));
  return {
    headline: pairs ? '{0} and {2} win' : '{0} wins',
    caption: `${pairs ? 'Partnership' : 'Draw'} · To 100`,
    moment: 'Came back from 48 points behind',
    players: range(pairs ? 4 : sides).map((seat) => {
      const change = seat % sides === 0 ? 24 : -24;
      const rating = { now: 1040 + 37 * seat + change, change };
      return { names: names[seat]!, team: null, computer: false, score: '', marked: false, rating };
    }),
    sides: range(sides).map((side) => ({
      seats: seatsOf(side),
      score: `${run(side).at(-1)}`,
      winner: side === 0,
      totals: run(side),
    })),
    graphLabel: 'Round by round',
    table: null,
  };
}

/** Each fills Discord's 32 characters with what costs most: expansions, and changes of script. */
export const COSTLY_NAMES = [
  '㈱⒜㈜ﷺ',
  'ﷺ',
  '﷽',
  '㌖',
  '鬱あ한ア',
  'i鬱',
  'iו',
  'aف株สप',
  '丶\u3099 ',
  'ᄀ',
  'क्',
  'ﷻ\u200d⑴',
].map((unit) => unit.repeat(32).slice(0, 32));

/** Every kind of picture that shows names, with as many as it has room for. */
export function namedPictures(nameAt: (index: number) => string): Paintable[] {
  const names = range(24).map((index) => [nameAt(index), `user${index}`]);
  const pair = (index: number) => names.slice(2 * index, 2 * index + 2);
  const round = positionsOf('draw', { set: 12 }, 8, 1);
  const trains = positionsOf('mexican-train', {}, 8, 1)[9]!;
  const table = tableScene(round[0]!, names);
  const showdown = {
    ...showdownScene(round.at(-1)!, names),
    headline: '{0}, {1}, {2} and {3} win',
  };
  const heading = { title: 'Tournament', subtitle: 'Sitting 3' };
  const match = (first: number) =>
    [first, first + 1].map((seed) => ({ seed, names: pair(seed), score: '1', isWinner: !seed }));
  const stats = statsScene(9);
  return [
    { kind: 'table', scene: table },
    { kind: 'hand', scene: handScene(trains, 0, tableScene(trains, names)) },
    { kind: 'showdown', scene: showdown },
    { kind: 'victory', scene: { ...victoryScene(8, false, names), headline: '{0} and {1} win' } },
    {
      kind: 'animation',
      scene: { frames: [{ scene: showdownScene(round[5]!, names.toReversed()), ms: 100 }] },
    },
    leaderboardCard(leaderboardScene(names.slice(0, 10))),
    statsCard({
      ...stats,
      names: names[0]!,
      figures: stats.figures.map((figure, index) => ({ ...figure, value: names[index]! })),
    }),
    standingsCard({
      ...heading,
      columns: ['Wins', 'A', 'B', 'C'],
      rows: range(12).map((index) => ({
        rank: index + 1,
        names: pair(index),
        cells: ['1', '2', '3', '4'],
        isDimmed: false,
      })),
      hasMedals: true,
      footnotes: [],
      champion: { text: '{0} win', names: pair(0) },
    }),
    bracketCard({
      ...heading,
      labels: { semiFinals: 'Semi-finals', final: 'Final' },
      semiFinals: [match(0), match(2)],
      final: match(0),
    }),
    championCard({
      names: pair(0),
      ribbon: 'Champions',
      record: '5 wins',
      caption: 'Block',
      runnersUp: [pair(1), pair(2)],
    }),
  ];
}
