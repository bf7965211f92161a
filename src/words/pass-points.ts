import type { Action } from '../engine/index.ts';
import type { Words } from './en/index.ts';

/** The bonuses and fines of a pass: a sentence for each rule, without its full stop. */
export function tellPassPoints(
  words: Words,
  action: Action & { kind: 'pass' },
  names: readonly string[],
): string[] {
  const all = action.bonuses ?? [];
  const firsts = all.filter((one) => one === all.find(({ rule }) => rule === one.rule));
  return firsts.map(({ rule, points }) => {
    const whom = all.flatMap((one) => (one.rule === rule ? names[one.seat] : [])).join(', ');
    return points === 0
      ? words.play.voidBonus(whom)
      : words.passPoints[rule as keyof Words['passPoints']](whom, points);
  });
}
