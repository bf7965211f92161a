import type { Message } from '../../platform/delivery/message.ts';
import type { Binding, Handler } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { readTap, tapOf } from '../../table/screens/position/taps.ts';
import { DAILY } from './buttons.ts';
import { afterTry, type Try } from './model/attempt.ts';
import { numberAt } from './model/calendar.ts';
import { dayOf } from './model/days.ts';
import { moveOf } from './model/engine-round.ts';
import { isMade, puzzleOf } from './model/puzzles.ts';
import { answerMessage } from './screens/answer.ts';
import { mistakeMessage } from './screens/mistake.ts';
import { proofMessage } from './screens/proof.ts';
import { isClosed, puzzleMessage } from './screens/puzzle.ts';
import { type PuzzleView, puzzleView } from './screens/puzzle-view.ts';
import type { DailyContext } from './services.ts';
import { share } from './share.ts';

/** If the puzzle has still to be made, `defer` gives Discord its first response before that. */
async function load(
  { daily, words, scopeId, person, clock }: DailyContext,
  number: number,
  defer: () => Promise<unknown>,
): Promise<PuzzleView> {
  const now = clock.now();
  if (!isMade(number)) await defer();
  const puzzle = await puzzleOf(number);
  return puzzleView(words, person, puzzle, await daily.progress(scopeId, person.id), now);
}

/** Answers with today's puzzle, or with its answer if the person has finished it. */
export async function openDaily(context: DailyContext): Promise<unknown> {
  const { reply, clock } = context;
  const number = numberAt(clock.now());
  const shown = await load(context, number, () => reply.defer());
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
    const shown =
      number <= numberAt(clock.now()) && (await load(context, number, () => reply.acknowledge()));
    const message = shown && (await screen(context, shown, args));
    return message ? reply.update(message) : reply.ephemeral(words.refusals.unknown);
  };

async function record(context: DailyContext, shown: PuzzleView, made: Try): Promise<PuzzleView> {
  const { daily, scopeId, person } = context;
  const { number } = shown.puzzle;
  if (isClosed(shown)) return shown;
  const progress = await daily.changeAttempt(scopeId, person, number, (attempt) =>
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

export const dailyHandlers: Binding<DailyContext>[] = bind(DAILY, {
  daily: openDaily,
  dailyMove: aboutPuzzle((context, shown, { tap }) => move(context, shown, tap)),
  dailyAnswer: aboutPuzzle(async (context, shown) =>
    answerMessage(await record(context, shown, 'shown')),
  ),
  dailyProof: aboutPuzzle(async (_, shown, { path }) => proofMessage(shown, path)),
  dailyShare: (context, { puzzle }) => share(context, puzzle),
});
