import { ok, refuse } from '../../base/result.ts';
import { askPartner, forPartner, refusesBlocked, showPartnerAnswer } from '../../table/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { act, type Loaded, type Named, ownAnswer } from './answers.ts';
import { ENTRY } from './buttons.ts';
import { acceptPartner, enter, joinPartner, mustAskAt } from './model/entry.ts';
import { entrantOf } from './model/tournament.ts';
import type { TournamentContext } from './services.ts';

// Finding a partner in fixed pairs.

/** Whoever picks someone who must be asked enters alone until the answer. */
export const pickPartner: Loaded<Named> = async (context, tournament) => {
  const { tournaments, person, chosen, clock } = context;
  if (await refusesBlocked(context)) return undefined;
  const busy = await tournaments.busyBeside(tournament);
  const join = joinPartner(person, Number(chosen), busy);
  const asked = mustAskAt(tournament, Number(chosen));
  const tried = join(tournament, clock.now());
  if (!tried.ok) return context.reply.ephemeral(context.words.tournament.refusals[tried.refusal]);
  if (!asked || asked.id === person.id) return act(context, tournament, join, ownAnswer(context));
  return act(context, tournament, enter(person, busy), async (entered) => {
    const { asksToPair } = wordsFor(entered.locale).tournament;
    // The menu stays on show, so its pick is cleared first.
    await context.reply.acknowledge();
    await askPartner(context, entered, asked.id, asksToPair, ENTRY.tournamentPair);
    return ownAnswer(context)(entered);
  });
};

export const answerRequest = forPartner<TournamentContext>((context, answer) => {
  const { scopeId, person } = context;
  const accept = acceptPartner(person.id, answer.asker);
  return act(
    context,
    { scopeId, id: answer.table },
    (tournament, now) => {
      if (answer.answer === 'yes') return accept(tournament, now);
      const isPair = entrantOf(tournament, person.id) === entrantOf(tournament, answer.asker);
      return isPair ? refuse('not-asked') : ok(tournament);
    },
    (tournament) => showPartnerAnswer(context, tournament, answer),
  );
});
