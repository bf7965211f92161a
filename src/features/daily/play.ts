import { isServer } from '../../base/scope.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { type Binding, bind, type Handler } from '../../platform/discord/buttons.ts';
import { row } from '../../platform/discord/components.ts';
import { lines } from '../../platform/discord/text.ts';
import { publicLocale } from '../../table/index.ts';
import type { Settings } from '../../table/model/index.ts';
import { readTap, tapOf, withForgetButton } from '../../table/screens/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { DAILY, dailyButton } from './buttons.ts';
import { numberAt } from './model/calendar.ts';
import { afterTry, dayOf, type Progress, type Try } from './model/days.ts';
import { moveOf } from './model/engine-round.ts';
import { isMade, puzzleOf } from './model/puzzles.ts';
import type { StreakRules } from './model/streaks.ts';
import {
  answerMessage,
  mistakeMessage,
  proofMessage,
  whyItLoses,
  whyItWins,
} from './screens/answer.ts';
import {
  isClosed,
  type PuzzleView,
  puzzleMessage,
  puzzleRules,
  puzzleView,
} from './screens/puzzle.ts';
import { shareMessage, shareText } from './screens/share.ts';
import type { DailyContext } from './services.ts';

async function rulesOf({ daily, uptime, scopeId }: DailyContext): Promise<StreakRules> {
  const [calendar, outages] = await Promise.all([
    daily.calendar(scopeId),
    uptime.pastOutages(scopeId),
  ]);
  return { ...calendar, outages };
}

/** If the puzzle has still to be made, `defer` gives Discord its first response before that. */
async function load(
  { daily, words, scopeId, person, clock }: DailyContext,
  rules: StreakRules,
  number: number,
  defer: () => Promise<unknown>,
): Promise<PuzzleView> {
  const now = clock.now();
  if (!isMade(number)) await defer();
  const puzzle = await puzzleOf(number);
  return puzzleView(words, person, puzzle, await daily.progress(scopeId, person.id), rules, now);
}

/** Answers with a puzzle, today's unless one is named, or with its answer if the person has finished it. */
export async function openDaily(context: DailyContext, wanted?: number): Promise<unknown> {
  const { reply, clock, words } = context;
  const rules = await rulesOf(context);
  const today = numberAt(rules, clock.now());
  const number = wanted ?? today;
  if (number > today)
    return reply.ephemeral({ content: words.daily.notYet(today), rows: [row(dailyButton(words))] });
  const shown = await load(context, rules, number, () => reply.defer());
  const isFinished = dayOf(shown.progress, number)?.end;
  return reply.ephemeral(isFinished ? answerMessage(shown) : puzzleMessage(shown));
}

/** For a button that names a puzzle, and that rewrites its own message. */
const aboutPuzzle =
  <Args extends { readonly puzzle: number }>(
    screen: (context: DailyContext, shown: PuzzleView, args: Args) => Promise<Message | undefined>,
  ): Handler<DailyContext, Args> =>
  async (context, args) => {
    const { reply, clock, words } = context;
    const number = args.puzzle;
    const rules = await rulesOf(context);
    const shown =
      number <= numberAt(rules, clock.now()) &&
      (await load(context, rules, number, () => reply.acknowledge()));
    const message = shown && (await screen(context, shown, args));
    return message ? reply.update(message) : reply.refuse(words.refusals.unknown);
  };

async function record(context: DailyContext, shown: PuzzleView, made: Try): Promise<PuzzleView> {
  const { daily, scopeId, person } = context;
  const { number } = shown.puzzle;
  if (isClosed(shown)) return shown;
  const progress = await daily.changeAttempt(scopeId, person, number, shown.rules, (attempt) =>
    afterTry(attempt, number, made),
  );
  return { ...shown, progress };
}

async function move(context: DailyContext, shown: PuzzleView, tap: string): Promise<Message> {
  const { puzzle, round, view } = shown;
  const tapped = readTap(view, tap);
  if (tapped.kind !== 'move')
    return puzzleMessage(shown, tapped.kind === 'look' ? tapped.look : undefined);
  const index = puzzle.mistakes.findIndex(
    ({ lay }) => tapOf(view, moveOf(round, lay)) === tapOf(view, tapped.move),
  );
  const mistake = puzzle.mistakes[index];
  return mistake
    ? mistakeMessage(await record(context, shown, index), mistake)
    : answerMessage(await record(context, shown, 'solved'));
}

async function mayPostHere(context: DailyContext, { channels }: Settings): Promise<boolean> {
  if (!context.canPostInPublic || !context.maySend) return false;
  if (channels.includes(context.parentId ?? context.channelId)) return true;
  return (await context.allowedChannels.existing(context.scopeId, channels)).length === 0;
}

/** Posts a player's result, once for each puzzle. Where it cannot, they get it to copy. */
async function share(context: DailyContext, number: number): Promise<unknown> {
  const { daily, reply, words, scopeId, person, id } = context;
  const rules = await rulesOf(context);
  const mark = (from: string | undefined, to: string | undefined): Promise<Progress> =>
    daily.changeAttempt(scopeId, person, number, rules, (attempt) =>
      attempt?.end && attempt.sharedBy === from ? { ...attempt, sharedBy: to } : undefined,
    );
  const settings = await context.settings.load(scopeId);
  const mayPost = await mayPostHere(context, settings);
  const progress = await (mayPost ? mark(undefined, id) : daily.progress(scopeId, person.id));
  const attempt = dayOf(progress, number);
  if (!attempt?.end)
    return reply.ephemeral({
      content: words.daily.nothingToShare,
      rows: [row(dailyButton(words))],
    });
  if (attempt.sharedBy !== id) {
    const why = mayPost ? words.daily.shared : words.daily.notHere;
    return reply.ephemeral(lines(why, shareText(words, progress, attempt)));
  }
  const inPublic = wordsFor(publicLocale(context, settings));
  const message = shareMessage(inPublic, person, progress, attempt);
  // Its button lets a guest start a streak in a chat that may never have a table.
  const sent = await reply.public(
    isServer(scopeId) ? message : withForgetButton(inPublic, message),
  );
  // Nobody saw it, so the button must work again.
  if (sent.ok ? !sent.value.isPublic : sent.refusal.kind !== 'already-answered')
    await mark(id, undefined);
  return undefined;
}

export const dailyHandlers: Binding<DailyContext>[] = bind(DAILY, {
  daily: (context) => openDaily(context),
  dailyMove: aboutPuzzle((context, shown, { tap }) => move(context, shown, tap)),
  dailyRules: aboutPuzzle(async (_, shown) => puzzleRules(shown)),
  dailyWhy: aboutPuzzle(async (_, shown, { mistake }) => {
    if (mistake === undefined) return whyItWins(shown);
    const made = shown.puzzle.mistakes[mistake];
    return made && whyItLoses(shown, made);
  }),
  dailyAnswer: aboutPuzzle(async (context, shown) =>
    answerMessage(await record(context, shown, 'shown')),
  ),
  dailyProof: aboutPuzzle(async (_, shown, { path }) => proofMessage(shown, path)),
  dailyShare: (context, { puzzle }) => share(context, puzzle),
});
