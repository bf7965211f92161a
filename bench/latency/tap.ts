import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../../src/base/list.ts';
import type { Message, StandIn, User } from '../../src/playground/index.ts';
import { en } from '../../src/words/en/index.ts';
import { sized } from '../smoke.ts';
import { endsRound, Group, movesOn, offered } from './group.ts';

const THINKING_MS = sized(1500, 100);

/** Milliseconds from a tap until each thing was seen: Infinity for never, undefined if not due. */
export interface Tap {
  /** The tapper's buttons changed. */
  readonly buttonsMs: number;
  /** Another player's hand offered a move. */
  readonly turnMs?: number;
  /** Another player's hand offered a move, under a new picture. */
  readonly nextMs?: number;
  /** The table had a new picture. */
  readonly tableMs?: number;
}

const buttonsOf = ({ buttons }: Message): string =>
  buttons.map(({ label, disabled }) => `${label} ${!disabled}`).join();

const asksWhichEnd = (hand: Message | undefined): boolean =>
  offered(hand, 'refresh').some((id) => id.endsWith(':back'));

/** `Text only` is on, or the picture would not fit a phone. */
const isInWords = ({ attachments, content }: Message): boolean =>
  attachments.length === 0 && !content.includes(en.notes.pictureComing);

/** Presses the mover's first tile that fits, or `Draw`, and times what everyone then sees. */
async function tap(group: Group, mover: User, hand: Message): Promise<Tap> {
  const pictures = new Set(
    [...group.channel.posts.values()].flatMap(({ message }) =>
      message.attachments.map(({ id }) => id),
    ),
  );
  const hasNewPicture = ({ attachments }: Message): boolean =>
    attachments.some(({ id }) => !pictures.has(id));
  const isMine = (message: Message): boolean => message.ephemeral && message.origin?.user === mover;
  const tappedAt = Date.now();
  /** Stops waiting, with no time, at a message which shows that nothing is due. */
  const time = async (
    seen: (message: Message) => boolean,
    notDue: (message: Message) => boolean,
  ) => {
    const found = await group.next((message) =>
      notDue(message) ? { ms: undefined } : seen(message) && { ms: Date.now() - tappedAt },
    );
    return found ? found.ms : Number.POSITIVE_INFINITY;
  };

  const changed = (message: Message): boolean =>
    isMine(message) && message.buttons.length > 0 && buttonsOf(message) !== buttonsOf(hand);
  const passesTurn = (message: Message): boolean => !isMine(message) && movesOn(message).length > 0;
  // A draw, a question or the others' passes leave the turn with the tapper.
  const passesNoTurn = (message: Message): boolean =>
    endsRound(message) || (changed(message) && movesOn(message).length > 0);
  const times = Promise.all([
    time(changed, () => false),
    time(passesTurn, passesNoTurn),
    time(
      (message) => passesTurn(message) && hasNewPicture(message),
      (message) => passesNoTurn(message) || (passesTurn(message) && isInWords(message)),
    ),
    time(
      (message) => !message.ephemeral && hasNewPicture(message),
      (message) => changed(message) && asksWhichEnd(message),
    ),
  ]);
  mover.press(hand, at(movesOn(hand), 0));
  const [buttonsMs = Number.POSITIVE_INFINITY, turnMs, nextMs, tableMs] = await times;
  return { buttonsMs, turnMs, nextMs, tableMs };
}

/**
 * Plays a dealt round to its end, or until `isEnough`. Between taps the players wait for all
 * `pictures`, without which a late one could be taken for the next move's, or only for `buttons`.
 */
export async function playRound(
  group: Group,
  taps: Tap[],
  isEnough: () => boolean,
  waitFor: 'pictures' | 'buttons',
): Promise<void> {
  const timing: Promise<unknown>[] = [];
  while (!isEnough()) {
    await group.until(() => group.mover ?? group.isRoundOver);
    await sleep(THINKING_MS);
    const { mover } = group;
    const hand = mover && group.handOf(mover);
    if (!hand || group.isRoundOver || isEnough()) break;
    const timed = tap(group, mover, hand).then((one) => taps.push(one));
    timing.push(timed);
    const isShown = (): boolean => movesOn(group.handOf(mover))[0] !== movesOn(hand)[0];
    await (waitFor === 'pictures' ? timed : group.until(isShown));
  }
  await Promise.all(timing);
}

export async function dealt(standIn: StandIn, people: number, options: string): Promise<Group> {
  const group = new Group(standIn, people);
  await group.deal(options);
  return group;
}

export const timesOf = (taps: readonly Tap[], what: keyof Tap): number[] =>
  taps.flatMap((one) => one[what] ?? []);
