import { setImmediate } from 'node:timers/promises';
import { at, range } from '../../base/list.ts';
import { isPlay, setSize } from '../../engine/index.ts';
import { hasChoice } from '../candidates.ts';
import type { Averages } from '../fast/playouts.ts';
import { type Estimate, estimate } from '../search/statistics.ts';
import type { Decision, Mistake, Review } from '../thinker.ts';
import type { Runner } from '../worker/jobs.ts';
import { accuracyOf, type Stakes } from './accuracy.ts';
import { advisable } from './hint.ts';
import type { Alternative } from './judge.ts';

/** With a double-6 set; fewer with more tiles, which take longer to play out. */
const MOST_JUDGED = 400;
const MOST_RETRIED = 6;
const MOST_SHOWN = 3;
const MOST_RETRIED_FOR_PRAISE = 2;

/** Work, in the search's unit: for all the screening, for one decision's, and for one retry. */
const EFFORT = { screening: 8_000_000, screen: 150_000, retry: 60_000 };

const ATTEMPTS = 16;
/** Student's t for 16 attempts at 1 in 600, one-sided: one of six retried moves passes by luck 1% of the time. */
const CONVINCING = 3.49;
/** About three percentage points of a round. Smaller gaps are within the playouts' own bias. */
const LEAST_WORTH = 0.015;

interface Flagged extends Alternative {
  readonly index: number;
}

/** The decisions that offered a choice, with their indexes. It lets other work run as it goes. */
async function choicesAmong(decisions: readonly Decision[]): Promise<[number, Decision][]> {
  const choices: [number, Decision][] = [];
  for (const [index, decision] of decisions.entries()) {
    if (index % 16 === 15) await setImmediate();
    // A draw is never advised, so it makes a choice only where it was taken.
    const { view, move } = decision;
    if (hasChoice(move.kind === 'draw' ? view : advisable(view))) choices.push([index, decision]);
  }
  return choices;
}

/** At most so many of the items, evenly spaced. */
function spaced<T>(items: readonly T[], most: number): T[] {
  const count = Math.min(most, items.length);
  return range(count).map((index) => at(items, Math.floor((index * items.length) / count)));
}

const tenths = (value: number): number => Math.round(10 * value) / 10 || 0;

type Confirmed = Flagged & Pick<Mistake, 'winPercent' | 'points'>;

/**
 * Retries the two moves, and gives the gains of the one that seemed better if they are clear. Only
 * the fresh attempts count, since the screening's estimate is biased upwards.
 */
async function confirm(
  run: Runner,
  decision: Decision,
  flagged: Flagged,
): Promise<Confirmed | null> {
  const gains: Averages[] = [];
  for (const attempt of range(ATTEMPTS))
    gains.push(
      await run({ name: 'retry', input: [decision, flagged.other, attempt, EFFORT.retry] }),
    );
  const of = (measure: keyof Averages): Estimate =>
    estimate(gains.map((gain) => Math.sign(flagged.worth) * gain[measure]));
  const { mean: worth, error } = of('worth');
  const winPercent = tenths(100 * of('won').mean);
  const points = tenths(of('points').mean);
  const clear = worth >= LEAST_WORTH && worth > CONVINCING * error;
  return clear && (winPercent > 0 || points > 0) ? { ...flagged, worth, winPercent, points } : null;
}

const costliestFirst = (a: Alternative, b: Alternative): number => b.worth - a.worth;

async function mistakesAmong(
  run: Runner,
  decisions: readonly Decision[],
  screened: readonly Flagged[],
): Promise<Mistake[]> {
  const doubtful = screened.filter(({ worth }) => worth > 0).sort(costliestFirst);
  const confirmed: Confirmed[] = [];
  for (const flagged of doubtful.slice(0, MOST_RETRIED)) {
    const mistake = await confirm(run, at(decisions, flagged.index), flagged);
    if (mistake) confirmed.push(mistake);
  }
  confirmed.sort(costliestFirst);
  // A tip without a reason teaches little. One is shown only so that a flawed match is not called clean.
  const explained = confirmed.filter(({ reason }) => reason);
  const shown = explained.length > 0 ? explained.slice(0, MOST_SHOWN) : confirmed.slice(0, 1);
  return shown.map(({ worth: _, other, ...mistake }) => ({ ...mistake, better: other }));
}

/** Praise teaches only if it says why, so moves with a reason are tried first. */
async function bestAmong(
  run: Runner,
  decisions: readonly Decision[],
  screened: readonly Flagged[],
): Promise<Review['best']> {
  const promising = screened
    .filter(({ worth, index }) => worth < 0 && isPlay(at(decisions, index).move))
    .sort((a, b) => Number(!a.reason) - Number(!b.reason) || a.worth - b.worth);
  for (const flagged of promising.slice(0, MOST_RETRIED_FOR_PRAISE)) {
    const confirmed = await confirm(run, at(decisions, flagged.index), flagged);
    if (!confirmed) continue;
    const { worth: _, other, ...best } = confirmed;
    return { ...best, worse: other };
  }
  return undefined;
}

interface Screening extends Pick<Review, 'choices' | 'judged'> {
  readonly screened: readonly (Flagged & { readonly stakes: Stakes })[];
}

export async function screenAll(run: Runner, decisions: readonly Decision[]): Promise<Screening> {
  const choices = await choicesAmong(decisions);
  const set = decisions[0]?.view.rules.set ?? 6;
  const judged = spaced(choices, Math.floor((MOST_JUDGED * setSize(6)) / setSize(set)));
  const effort = Math.min(EFFORT.screen, EFFORT.screening / judged.length);
  const screened: Screening['screened'][number][] = [];
  for (const [index, decision] of judged) {
    const alternative = await run({ name: 'screen', input: [decision, effort] });
    if (alternative) screened.push({ ...alternative, index });
  }
  return { choices: choices.length, judged: judged.length, screened };
}

/** Screens every decision, then retries the worst and the best. One short job runs at a time. */
export async function reviewWith(run: Runner, decisions: readonly Decision[]): Promise<Review> {
  const { screened, ...counts } = await screenAll(run, decisions);
  const flagged = screened.map(({ stakes: _, ...rest }) => rest);
  const mistakes = await mistakesAmong(run, decisions, flagged);
  const best = await bestAmong(run, decisions, flagged);
  const course = screened.map(({ index, stakes }) => ({ index, ...stakes }));
  const percent = accuracyOf(course);
  const accuracy = percent !== null && { accuracy: { percent, course } };
  return { ...counts, mistakes, ...(best && { best }), ...accuracy };
}
