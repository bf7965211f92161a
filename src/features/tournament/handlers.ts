import { MAIN } from '../../platform/delivery/index.ts';
import type { ArgsOf, Binding, Handler } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { answerPrivately, fullName } from '../../platform/discord/index.ts';
import { quoted } from '../../platform/discord/text.ts';
import { ENTRY, TOURNAMENT } from './buttons.ts';
import { showTournament, showUnlessSitting } from './delivery.ts';
import { enter, joinPartner, remove, seekPartner, withdraw } from './model/entry.ts';
import { begin, cancel, pause, resume } from './model/progress.ts';
import {
  type Change,
  hasBegun,
  memberOf,
  membersOf,
  peopleOf,
  type Tournament,
  type TournamentRef,
} from './model/tournament.ts';
import {
  beginQuestion,
  callOffQuestion,
  organiserMessage,
  removeQuestion,
} from './screens/organiser.ts';
import { ownMessage } from './screens/own.ts';
import { tournamentScreens } from './screens/screens.ts';
import { entrantsMessage } from './screens/sign-up.ts';
import { standingsMessage } from './screens/standings.ts';
import { rulesMessage } from './screens/terms.ts';
import type { TournamentContext } from './services.ts';

interface Named {
  readonly tournament: string;
}

type Loaded<Args> = (
  context: TournamentContext,
  tournament: Tournament,
  args: Args,
) => Promise<unknown>;

const aboutTournament =
  <Args extends Named>(
    handle: (context: TournamentContext, ref: TournamentRef, args: Args) => Promise<unknown>,
  ): Handler<TournamentContext, Args> =>
  (context, args) =>
    handle(context, { scopeId: context.scopeId, id: args.tournament }, args);

/** Commits a change and shows it to the channel, or explains the refusal. */
async function act(
  context: TournamentContext,
  ref: TournamentRef,
  change: Change,
  answer: (tournament: Tournament) => Promise<unknown>,
): Promise<unknown> {
  const changed = await context.tournaments.change(ref, change);
  if (!changed.ok)
    return context.reply.ephemeral(context.words.tournament.refusals[changed.refusal]);
  return Promise.all([answer(changed.value), showUnlessSitting(context, changed.value)]);
}

const loaded = <Args extends Named>(handle: Loaded<Args>): Handler<TournamentContext, Args> =>
  aboutTournament(async (context, ref, args) => {
    const tournament = await context.tournaments.load(ref);
    if (!tournament) return context.reply.refuse(context.words.tournament.refusals.gone);
    return handle(context, tournament, args);
  });

const forOrganiser = <Args extends Named>(handle: Loaded<Args>): Handler<TournamentContext, Args> =>
  loaded((context, tournament, args) => {
    const { refusals } = context.words.tournament;
    if (tournament.ended) return context.reply.refuse(refusals.over);
    return context.isManager || context.person.id === tournament.organiserId
      ? handle(context, tournament, args)
      : context.reply.ephemeral(refusals['not-organiser']);
  });

const ownAnswer = (context: TournamentContext) => (tournament: Tournament) =>
  answerPrivately(context, ownMessage(context.words, tournament, context.person.id));

const organiserAnswer = (context: TournamentContext, note: string) => (tournament: Tournament) =>
  answerPrivately(context, organiserMessage(context.words, tournament, note));

/**
 * `Confirm` names a phase and how many were absent in it. People only arrive during a phase, so it
 * never leaves out anyone whom the question did not count.
 */
const beginIfConfirmed: Loaded<ArgsOf<typeof ENTRY.begin>> = async (
  context,
  tournament,
  { sitting, phase, allowed = 0 },
) => {
  const busy = await context.tournaments.busyBeside(tournament);
  const change = begin(sitting, busy);
  const tried = change(tournament, context.clock.now());
  const members = tried.ok && !hasBegun(tournament) ? membersOf(tried.value) : [];
  const absent = peopleOf(members.filter(({ state }) => state === 'away'));
  if (absent.length > (phase === tournament.phase ? allowed : 0))
    return answerPrivately(context, beginQuestion(context.words, tournament, absent));
  return act(context, tournament, change, (begun) =>
    phase
      ? Promise.all([
          context.reply.update({ content: context.words.tournament.asks.begun }),
          showTournament(context, begun),
        ])
      : context.tournamentDelivery.respond(tournamentScreens(begun), context, {
          slot: MAIN,
          kind: 'update',
        }),
  );
};

export const entryHandlers: Binding<TournamentContext>[] = bind(
  ENTRY,
  {
    enter: aboutTournament(async (context, ref) => {
      const busy = await context.tournaments.busyBeside(ref);
      return act(context, ref, enter(context.person, busy), ownAnswer(context));
    }),
    partner: aboutTournament(async (context, ref) => {
      const busy = await context.tournaments.busyBeside(ref);
      return act(
        context,
        ref,
        joinPartner(context.person, Number(context.chosen), busy),
        ownAnswer(context),
      );
    }),
    seekPartner: aboutTournament((context, ref) =>
      act(context, ref, seekPartner(context.person.id), ownAnswer(context)),
    ),
    withdraw: aboutTournament((context, ref) =>
      act(context, ref, withdraw(context.person.id), ownAnswer(context)),
    ),
    myTable: loaded((context, tournament) => ownAnswer(context)(tournament)),
    begin: forOrganiser(beginIfConfirmed),
  },
  { isPlay: true },
);

export const tournamentHandlers: Binding<TournamentContext>[] = bind(TOURNAMENT, {
  standings: loaded((context, tournament, { page }) =>
    answerPrivately(context, standingsMessage(context.words, tournament, context.person.id, page)),
  ),
  entrants: loaded((context, tournament, { page }) =>
    answerPrivately(context, entrantsMessage(context.words, tournament, page)),
  ),
  tournamentRules: loaded((context, tournament, { page = 1 }) =>
    answerPrivately(context, rulesMessage(context.words, tournament, page)),
  ),
  organise: forOrganiser((context, tournament) =>
    answerPrivately(context, organiserMessage(context.words, tournament)),
  ),
  pause: forOrganiser((context, tournament) =>
    act(
      context,
      tournament,
      pause,
      organiserAnswer(context, context.words.tournament.organiser.paused),
    ),
  ),
  resume: forOrganiser((context, tournament) =>
    act(
      context,
      tournament,
      resume,
      organiserAnswer(context, context.words.tournament.organiser.resumed),
    ),
  ),
  removeEntrant: forOrganiser(({ reply, words, chosen }, tournament) => {
    const person = memberOf(tournament, chosen)?.person;
    return reply.update(
      person ? removeQuestion(words, tournament, person) : organiserMessage(words, tournament),
    );
  }),
  removeNow: forOrganiser((context, tournament, { user: userId }) => {
    const said = context.words.tournament.organiser;
    const person = memberOf(tournament, userId)?.person;
    const note = person ? said.removed(fullName(person, quoted)) : said.intro;
    return act(context, tournament, remove(userId), organiserAnswer(context, note));
  }),
  callOff: forOrganiser(({ reply, words }, tournament) =>
    reply.update(callOffQuestion(words, tournament)),
  ),
  callOffNow: forOrganiser((context, tournament) =>
    act(context, tournament, cancel('organiser'), () =>
      context.reply.update({ content: context.words.tournament.cancelled.organiser }),
    ),
  ),
});
