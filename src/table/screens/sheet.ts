import type { RoundResult, Rules, SheetRow } from '../../engine/index.ts';
import { bold, dotted, lines } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { tellScores, tellSheetTotals } from '../../words/reckoning.ts';
import { goalText } from '../../words/rules-text.ts';
import type { Roster } from './roster.ts';
import { resultLines } from './round-end.ts';

interface Sheet {
  readonly rules: Rules;
  readonly sheet: readonly SheetRow[];
  readonly scores: readonly number[];
  /** The latest finished round, to be told in full. */
  readonly last?: RoundResult;
}

/** The totals now, then each round's totals with what it added. */
export function sheetText(
  words: Words,
  { rules, sheet, scores, last }: Sheet,
  roster: Roster,
): string {
  const said = words.result;
  const totalsText = (totals: readonly number[], index: number): string =>
    dotted(
      ...totals.map((total, side) => {
        const gain = total - (sheet[index - 1]?.scores[side] ?? 0);
        return gain > 0 ? `${bold(`${total}`)} (+${gain})` : `${total}`;
      }),
    );
  const rows = sheet.map(
    (round, index) =>
      `${words.play.round(index + 1)}, ${said.ends[round.end]}: ${totalsText(round.scores, index)}`,
  );
  const hasScoredSince = scores.some((total, side) => total !== (sheet.at(-1)?.scores[side] ?? 0));
  const unfinished = words.moves.title(words.play.round(sheet.length + 1));
  return lines(
    `### ${dotted(said.sheet, goalText(words, rules))}`,
    bold(tellScores(rules, scores, roster.quoted)),
    rows.length === 0 && said.emptySheet,
    ...rows,
    hasScoredSince && `${unfinished}: ${totalsText(scores, sheet.length)}`,
    last && lines(bold(words.play.round(sheet.length)), resultLines(words, rules, last, roster)),
    ...(last ? tellSheetTotals(words, { rules, sheet }, last, roster.quoted) : []),
  );
}
