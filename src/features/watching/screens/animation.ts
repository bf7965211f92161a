import { SECOND_MS } from '../../../base/clock.ts';
import type { Pausable } from '../../../base/slices.ts';
import { visibleName } from '../../../platform/discord/index.ts';
import { bold, dotted, lines, quoted, small } from '../../../platform/discord/text.ts';
import { type AnimationScene, isCard } from '../../../render/index.ts';
import { nameSlot } from '../../../render/scene.ts';
import type { MatchRecord, Person } from '../../../table/model/index.ts';
import { gameText, outcomeNote, rosterOf, winnerText } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { type ReplayPosition, replayPicture, roundPositions } from './replay.ts';

/** About five minutes of animation. A longer match loses its beginning. */
export const MAX_FRAMES = 240;
const MOVE_MS = 1.2 * SECOND_MS;
const ROUND_END_MS = 3 * SECOND_MS;

/** A replay as one animation, and the message that it is posted with. */
interface SharedReplay {
  readonly content: string;
  readonly scene: AnimationScene;
}

/** Of one round, counted from 0, or else of the match. */
export function* sharedReplay(
  words: Words,
  sharer: Person,
  record: MatchRecord,
  onlyRound?: number,
): Pausable<SharedReplay> {
  let positions: ReplayPosition[] = [];
  let round = onlyRound ?? record.log.length - 1;
  for (; round >= (onlyRound ?? 0) && positions.length <= MAX_FRAMES; round--) {
    positions = [...roundPositions(record, round), ...positions];
    yield;
  }
  const frames = [];
  for (const position of positions.slice(-MAX_FRAMES)) {
    const picture = replayPicture(words, record, position);
    const ms = position.move === position.lastMove ? ROUND_END_MS : MOVE_MS;
    // The animation has no text beside it to say who won.
    const winners = position.state.result?.winners.map(nameSlot) ?? [];
    const ending = winners.length > 0 && { headline: words.result.winsRound(winners) };
    if (!isCard(picture) && picture.kind === 'showdown')
      frames.push({ scene: { ...picture.scene, ...ending }, ms });
    yield;
  }
  const names = rosterOf(words, record.players).quoted;
  const content = lines(
    dotted(
      bold(gameText(words, record.setup)),
      onlyRound === undefined ? winnerText(words, record, names) : words.play.round(onlyRound + 1),
    ),
    onlyRound === undefined && outcomeNote(words, record, names),
    small(
      dotted(
        words.watching.sharedBy(quoted(visibleName(sharer))),
        positions.length > MAX_FRAMES && words.watching.onlyTheEnd,
      ),
    ),
  );
  return { content, scene: { frames } };
}
