import { MAIN } from '../../platform/delivery/index.ts';
import type { ArgsOf, Binding, Handler } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { answerPrivately, fullName } from '../../platform/discord/index.ts';
import { quoted } from '../../platform/discord/text.ts';
import { playingNow, refusesBlocked } from '../../table/index.ts';
import { awaitedAt } from '../../table/model/index.ts';
import { calledMessage } from '../../table/screens/index.ts';
import { aboutTournament, act, type Loaded, loaded, type Named, ownAnswer } from './answers.ts';
import { DRAFT, ENTRY, TOURNAMENT } from './buttons.ts';
import { showTournament } from './delivery.ts';
import { enter, remove, seekPartner, withdraw } from './model/entry.ts';
import { begin, cancel, pause, resume } from './model/progress.ts';
import { replan } from './model/replan.ts';
import { tournamentIdOf } from './model/seating.ts';
import {
  hasBegun,
  mayOrganise,
  memberOf,
  membersOf,
  peopleOf,
  type Tournament,
} from './model/tournament.ts';
import { answerRequest, pickPartner } from './partners.ts';
import {
  beginQuestion,
  callOffQuestion,
  organiserMessage,
  removeQuestion,
} from './screens/organiser.ts';
import { overviewMessage } from './screens/overview.ts';
import { resultsMessage } from './screens/pairings.ts';
import { tournamentScreens } from './screens/screens.ts';
import { settingsMessage } from './screens/settings.ts';
import { entrantsMessage } from './screens/sign-up.ts';
import { standingsMessage } from './screens/standings.ts';
import { rulesMessage } from './screens/terms.ts';
import type { TournamentContext } from './services.ts';

const forOrganiser = <Args extends Named>(handle: Loaded<Args>): Handler<TournamentContext, Args> =>
  loaded(async (context, tournament, args) => {
    const { refusals } = context.words.tournament;
    if (tournament.ended) return context.reply.refuse(refusals.over);
    if (await refusesBlocked(context)) return undefined;
    return mayOrganise(tournament, context)
      ? handle(context, tournament, args)
      : context.reply.ephemeral(refusals['not-organiser']);
  });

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
  const entered = peopleOf(membersOf(tournament)).map(({ id }) => id);
  const change = begin(sitting, busy, await playingNow(context.tables, context.scopeId, entered));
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

/** Someone whose table waits for them can answer its call from here. */
const showOwnTable: Loaded<Named> = async (context, tournament) => {
  const { tables, scopeId, person, words } = context;
  const table = (await tables.list(scopeId, person.id)).find(
    (one) =>
      tournamentIdOf(one.id) === tournament.id &&
      awaitedAt(one).some((seat) => seat.person.id === person.id),
  );
  return table
    ? answerPrivately(context, calledMessage(words, table))
    : ownAnswer(context)(tournament);
};

const showSettings: Loaded<ArgsOf<typeof TOURNAMENT.plan>> = async (
  context,
  tournament,
  { tournament: _id, menu: _menu, ...draft },
) => {
  const { words, chosen, clock } = context;
  if (hasBegun(tournament))
    return organiserAnswer(context, words.tournament.refusals.begun)(tournament);
  const [name = '', value] = chosen.split('=');
  const changed = { ...draft, ...DRAFT.safeParse({ [name]: value }).data };
  const { zone } = await context.settings.load(context.scopeId);
  const present = { now: clock.now(), zone };
  const message = value
    ? settingsMessage(words, tournament, changed, present)
    : settingsMessage(words, tournament, draft, present, name);
  return answerPrivately(context, message);
};

export const entryHandlers: Binding<TournamentContext>[] = bind(
  ENTRY,
  {
    enter: aboutTournament(async (context, ref) => {
      if (await refusesBlocked(context)) return undefined;
      const busy = await context.tournaments.busyBeside(ref);
      return act(context, ref, enter(context.person, busy), ownAnswer(context));
    }),
    partner: loaded(pickPartner),
    tournamentPair: answerRequest,
    seekPartner: aboutTournament((context, ref) =>
      act(context, ref, seekPartner(context.person.id), ownAnswer(context)),
    ),
    withdraw: aboutTournament((context, ref) =>
      act(context, ref, withdraw(context.person.id), ownAnswer(context)),
    ),
    myTable: loaded(showOwnTable),
    begin: forOrganiser(beginIfConfirmed),
  },
  { isPlay: true },
);

export const tournamentHandlers: Binding<TournamentContext>[] = bind(TOURNAMENT, {
  standings: loaded((context, tournament, { page }) =>
    answerPrivately(context, standingsMessage(context.words, tournament, context.person.id, page)),
  ),
  results: loaded((context, tournament, { sitting, page = 1 }) => {
    const shown = sitting ?? Number(context.chosen || tournament.sittings.length - 1);
    return answerPrivately(context, resultsMessage(context.words, tournament, shown, page));
  }),
  aboutTournament: loaded((context, tournament) =>
    answerPrivately(context, overviewMessage(context.words, tournament, context.person.id)),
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
  plan: forOrganiser(showSettings),
  planNow: forOrganiser((context, tournament, { tournament: _, ...draft }) =>
    act(
      context,
      tournament,
      replan(draft),
      organiserAnswer(context, context.words.tournament.settings.saved),
    ),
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
