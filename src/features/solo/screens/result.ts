import { nameOfCharacter, RIVALS, rungOf } from '../../../computer/index.ts';
import { type Button, button } from '../../../platform/discord/components.ts';
import { bold, lines, small } from '../../../platform/discord/text.ts';
import type { MatchRecord } from '../../../table/model/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { rivalAt } from '../model/game.ts';
import { rivalAbove } from '../model/ladder.ts';
import { gameToRepeat, playButton, presetToRepeat, soloId } from './buttons.ts';

// What the result of a solo game has in place of ratings, and of a table's buttons.

const standingIn = ({ players }: MatchRecord) => players.find(({ person }) => person)?.standing;

export function verdict({ solo }: Words, record: MatchRecord): string {
  const rival = rivalAt(record.players);
  const name = nameOfCharacter(rival);
  const result = standingIn(record)?.result;
  if (!result) return solo.unfinished;
  if (result !== 'won') return solo.lost(name);
  const next = rivalAbove(rival);
  return lines(
    bold((record.hinted ? solo.wonHinted : solo.won)(name, rungOf(rival), RIVALS.length)),
    small(next ? solo.next(nameOfCharacter(next), solo.styles[next]) : solo.top),
  );
}

export function resultButtons(words: Words, record: MatchRecord): (Button | false)[] {
  const rival = rivalAt(record.players);
  const preset = presetToRepeat(record.setup);
  const next = standingIn(record)?.result === 'won' && rivalAbove(rival);
  return [
    !!next && playButton(words, { preset, rival: next }),
    button(
      words.buttons.rematch,
      soloId({ ...gameToRepeat(record.setup), rival, repeats: record.id }),
      {
        style: next ? 'grey' : 'green',
      },
    ),
  ];
}
