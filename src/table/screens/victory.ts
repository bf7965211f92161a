import { at } from '../../base/list.ts';
import { meritsOf, outcomeOf, type PublicView, sideOf, sidesOf } from '../../engine/index.ts';
import type { Picture } from '../../platform/delivery/index.ts';
import { dotted, sentences } from '../../platform/discord/text.ts';
import { nameSlot, type RatedPlayer, type SideScene } from '../../render/scene.ts';
import { describeShowdown } from '../../words/alt-text.ts';
import type { Words } from '../../words/en/index.ts';
import { momentOf } from '../../words/moment.ts';
import { tellScores } from '../../words/reckoning.ts';
import { goalText } from '../../words/rules-text.ts';
import { isWonByResignation, type MatchRecord } from '../model/record.ts';
import { gameText, tellRatings, winningSeats } from './outcome.ts';
import { feltScene, keepsScore } from './pictures.ts';
import type { Roster } from './roster.ts';

/** Winners first, then by score. Where none is kept, a side shows the pips that it was left with. */
function sideScenes(words: Words, record: MatchRecord, view: PublicView): SideScene[] {
  const { rules } = record.setup;
  const winners = winningSeats(record);
  const isCutShort = record.log.length > record.sheet.length;
  const rows = isCutShort ? [...record.sheet, record] : record.sheet;
  const sides = sidesOf(rules, record.players.length).map((seats, side) => {
    const pips = seats.reduce((total, seat) => total + (view.result?.pips[seat] ?? 0), 0);
    const left = view.result ? words.pips(pips) : '';
    const scene = {
      seats,
      score: keepsScore(view) ? `${record.scores[side]}` : left,
      winner: seats.some((seat) => winners.includes(seat)),
      totals: rows.map(({ scores }) => at(scores, side)),
    };
    return { scene, merit: keepsScore(view) ? at(meritsOf(rules, record.scores), side) : -pips };
  });
  return sides
    .sort((a, b) => Number(b.scene.winner) - Number(a.scene.winner) || b.merit - a.merit)
    .map(({ scene }) => scene);
}

function momentFor(words: Words, record: MatchRecord, view: PublicView): string {
  const { rules } = record.setup;
  const side = sideOf(rules, at(winningSeats(record), 0));
  // Someone can also win a match that was played out because those ahead of them had gone.
  const won = outcomeOf({ rules, round: view })?.winners.includes(side);
  return won && view.result
    ? momentOf(words, { rules, sheet: record.sheet, side, last: view.result })
    : words.victory[isWonByResignation(record) ? 'resignation' : 'forfeit'];
}

/** For a match that has winners. `view` is of its last round. */
export function victoryPicture(
  words: Words,
  record: MatchRecord,
  view: PublicView,
  roster: Roster,
  height: number,
): Picture {
  const { rules } = record.setup;
  const winners = winningSeats(record);
  const felt = feltScene(words, view, roster);
  const players = felt.players.map(({ train, ...player }, seat): RatedPlayer => {
    const rating = record.voided ? null : at(record.players, seat).rating;
    return {
      ...player,
      team: null,
      rating: rating && { now: rating.after, change: rating.after - rating.before },
    };
  });
  const sides = sideScenes(words, record, view);
  const hasGraph = record.log.length > 1;
  const moment = momentFor(words, record, view);
  return {
    kind: 'victory',
    scene: {
      headline: words.result.winsMatch(winners.map(nameSlot)),
      caption: dotted(gameText(words, record.setup), goalText(words, rules)),
      moment,
      height,
      players,
      sides,
      graphLabel: hasGraph ? words.victory.run : '',
      table: hasGraph || !view.result ? null : felt,
    },
    alt: sentences(
      `${dotted(words.result.winsMatch(winners.map((seat) => at(roster.plain, seat))), moment)}.`,
      keepsScore(view) && `${words.result.score(tellScores(rules, record.scores, roster.plain))}.`,
      tellRatings(words, record, roster.plain),
      view.result && describeShowdown(words, view.result.hands, roster.plain),
    ),
  };
}
