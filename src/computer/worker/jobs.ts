import { masterMove } from '../master/master.ts';
import { hintFor } from '../review/hint.ts';
import { retry, screen } from '../review/judge.ts';
import { searchMove } from '../search/search.ts';

/** All the thinking that is too slow for the main thread. Each job is short and repeatable. */
const JOBS = { hard: searchMove, master: masterMove, screen, retry, hint: hintFor };

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>;
export type Output<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Job<Name extends JobName = JobName> {
  readonly name: Name;
  readonly input: Input<Name>;
}

/** Gets a job done somewhere, and rejects if it could not be. */
export type Runner = <Name extends JobName>(job: Job<Name>) => Promise<Output<Name>>;

export function doJob<Name extends JobName>({ name, input }: Job<Name>): Output<Name> {
  return Reflect.apply(JOBS[name], undefined, input);
}
