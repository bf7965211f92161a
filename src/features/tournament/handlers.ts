import { about, type Handler } from '../../bot/buttons/handler.ts';
import type { Context } from '../../bot/context.ts';
import type { Message } from '../../platform/delivery/message.ts';
import { MAIN } from '../../platform/delivery/screen.ts';
import { fullName } from '../../platform/discord/names.ts';
import { quoted } from '../../platform/discord/text.ts';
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
import { standingsMessage } from './screens/standings.ts';
import { rulesMessage } from './screens/terms.ts';

type Loaded = (
  context: Context,
  tournament: Tournament,
  args: readonly string[],
) => Promise<unknown>;

/** A press on a private message is answered in its place. */
const tell = ({ reply, pressedInPrivate }: Context, message: Message): Promise<unknown> =>
  pressedInPrivate ? reply.update(message) : reply.ephemeral(message);

/** Commits a change and shows it to the channel, or explains the refusal. */
async function act(
  context: Context,
  ref: TournamentRef,
  change: Change,
  answer: (tournament: Tournament) => Promise<unknown>,
): Promise<unknown> {
  const changed = await context.tournaments.change(ref, change);
  if (!changed.ok)
    return context.reply.ephemeral(context.words.tournament.refusals[changed.refusal]);
  return Promise.all([answer(changed.value), showUnlessSitting(context, changed.value)]);
}

const loaded = (handle: Loaded): Handler =>
  about(async (context, ref, args) => {
    const tournament = await context.tournaments.load(ref);
    if (!tournament) return context.reply.ephemeral(context.words.tournament.refusals.gone);
    return handle(context, tournament, args);
  });

const forOrganiser = (handle: Loaded): Handler =>
  loaded((context, tournament, args) => {
    const { refusals } = context.words.tournament;
    if (tournament.ended) return context.reply.ephemeral(refusals.over);
    return context.isManager || context.person.id === tournament.organiserId
      ? handle(context, tournament, args)
      : context.reply.ephemeral(refusals['not-organiser']);
  });

const ownAnswer = (context: Context) => (tournament: Tournament) =>
  tell(context, ownMessage(context.words, tournament, context.person.id));

const organiserAnswer = (context: Context, note: string) => (tournament: Tournament) =>
  tell(context, organiserMessage(context.words, tournament, note));

/**
 * `Confirm` names a phase and how many were absent in it. People only arrive during a phase, so it
 * never leaves out anyone whom the question did not count.
 */
const beginIfConfirmed: Loaded = async (context, tournament, [sitting, phase, allowed]) => {
  const busy = await context.tournaments.busyBeside(tournament);
  const change = begin(Number(sitting), busy);
  const tried = change(tournament, context.clock.now());
  const members = tried.ok && !hasBegun(tournament) ? membersOf(tried.value) : [];
  const absent = peopleOf(members.filter(({ state }) => state === 'away'));
  if (absent.length > (phase === tournament.phase ? Number(allowed) : 0))
    return tell(context, beginQuestion(context.words, tournament, absent));
  return act(context, tournament, change, (begun) =>
    phase
      ? Promise.all([
          context.reply.update({ content: context.words.asks.begun }),
          showTournament(context, begun),
        ])
      : context.tournamentDelivery.respond(tournamentScreens(begun), context, {
          slot: MAIN,
          kind: 'update',
        }),
  );
};

/** A tournament waits for these, so they are served even when the bot is past its capacity. */
export const entryButtons = {
  enter: about(async (context, ref) => {
    const busy = await context.tournaments.busyBeside(ref);
    return act(context, ref, enter(context.person, busy), ownAnswer(context));
  }),
  partner: about(async (context, ref, args) => {
    const busy = await context.tournaments.busyBeside(ref);
    return act(
      context,
      ref,
      joinPartner(context.person, Number(args.at(-1)), busy),
      ownAnswer(context),
    );
  }),
  'seek-partner': about((context, ref) =>
    act(context, ref, seekPartner(context.person.id), ownAnswer(context)),
  ),
  withdraw: about((context, ref) =>
    act(context, ref, withdraw(context.person.id), ownAnswer(context)),
  ),
  'my-table': loaded((context, tournament) => ownAnswer(context)(tournament)),
  begin: forOrganiser(beginIfConfirmed),
};

export const tournamentButtons = {
  ...entryButtons,
  standings: loaded((context, tournament, [page]) =>
    tell(
      context,
      standingsMessage(context.words, tournament, context.person.id, Number(page) || undefined),
    ),
  ),
  'tournament-rules': loaded(({ reply, words }, tournament) =>
    reply.ephemeral(rulesMessage(words, tournament)),
  ),
  organise: forOrganiser((context, tournament) =>
    tell(context, organiserMessage(context.words, tournament)),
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
  'remove-entrant': forOrganiser(({ reply, words }, tournament, [, userId = '']) => {
    const person = memberOf(tournament, userId)?.person;
    return reply.update(
      person ? removeQuestion(words, tournament, person) : organiserMessage(words, tournament),
    );
  }),
  'remove-now': forOrganiser((context, tournament, [userId = '']) => {
    const said = context.words.tournament.organiser;
    const person = memberOf(tournament, userId)?.person;
    const note = person ? said.removed(fullName(person, quoted)) : said.intro;
    return act(context, tournament, remove(userId), organiserAnswer(context, note));
  }),
  'call-off': forOrganiser(({ reply, words }, tournament) =>
    reply.update(callOffQuestion(words, tournament)),
  ),
  'call-off-now': forOrganiser((context, tournament) =>
    act(context, tournament, cancel('organiser'), () =>
      context.reply.update({ content: context.words.tournament.cancelled.organiser }),
    ),
  ),
};
