import { enter } from '../../../src/features/tournament/model/entry.ts';
import { type Choices, planFor } from '../../../src/features/tournament/model/plan.ts';
import {
  begin,
  deadlineOf,
  tick,
  upkeep,
} from '../../../src/features/tournament/model/progress.ts';
import { withPairing } from '../../../src/features/tournament/model/results.ts';
import { newTournament } from '../../../src/features/tournament/model/schedule.ts';
import { undecidedIn } from '../../../src/features/tournament/model/seating.ts';
import type {
  Change,
  Outcome,
  Pairing,
  Tournament,
} from '../../../src/features/tournament/model/tournament.ts';
import { DEFAULT_SETTINGS } from '../../../src/table/model/settings.ts';
import { person } from '../../table/model/sitting.ts';

export const scored = (first: number, second: number): Outcome => ({
  how: 'score',
  winner: first > second ? 0 : 1,
  scores: [first, second],
  absent: [],
  wasDealt: true,
});

/** A tournament and a clock, with no store and no tables. Person `P3` is the fourth to enter. */
export class Evening {
  tournament: Tournament;
  now = 1_000_000;

  constructor(people: number, choices: Choices = {}, seed = 'seed') {
    const plan = planFor(choices, DEFAULT_SETTINGS);
    if (!plan.ok) throw new Error(plan.refusal);
    const place = { scopeId: '1', id: 't', channelId: '2', locale: 'en-US', organiserId: 'Mo' };
    const announcement = { ...place, plan: plan.value, seed, plannedAt: this.now + 60_000 };
    this.tournament = newTournament(announcement, this.now);
    for (let number = 0; number < people; number++) this.do(enter(person(`P${number}`)));
  }

  /** Gives the reason if it is refused. */
  try(change: Change) {
    const changed = change(this.tournament, this.now);
    if (!changed.ok) return changed.refusal;
    this.set(changed.value);
    return undefined;
  }

  do(change: Change) {
    const reason = this.try(change);
    if (reason) throw new Error(`Refused: ${reason}`);
  }

  set(tournament: Tournament) {
    this.tournament = upkeep(tournament, this.now);
  }

  begin() {
    this.do(begin(this.tournament.sittings.length));
  }

  /** Runs the next deadline. */
  tick() {
    this.now = deadlineOf(this.tournament);
    this.set(tick(this.tournament, [], this.now));
  }

  /** Gives each open pairing a result. */
  decide(outcomeOf: (pairing: Pairing) => Outcome = () => scored(100, 50)) {
    for (const fixture of undecidedIn(this.tournament))
      this.set(withPairing(this.tournament, fixture, { outcome: outcomeOf(fixture.pairing) }));
  }

  get sitting() {
    return this.tournament.sittings.at(-1)!;
  }
}
