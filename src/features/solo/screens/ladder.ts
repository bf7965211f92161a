import { nameOfCharacter, RIVALS, type Rival } from '../../../computer/index.ts';
import type { PresetName } from '../../../engine/index.ts';
import type { Message, Picture } from '../../../platform/delivery/index.ts';
import { button, menu, rowsOf } from '../../../platform/discord/components.ts';
import { bold, dotted, lines } from '../../../platform/discord/text.ts';
import type { StatsSection } from '../../../records/index.ts';
import { gameOptions } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { SOLO } from '../buttons.ts';
import {
  beatenOn,
  isEmpty,
  type Ladder,
  markOf,
  nextRival,
  scoreAgainst,
} from '../model/ladder.ts';
import { ladderCard, type RivalCard, rivalStrip } from '../pictures/ladder.ts';
import { soloId } from './buttons.ts';

const BUTTONS_ACROSS = 3;

function standingText({ solo }: Words, ladder: Ladder, rival: Rival): string {
  const { wins, games } = scoreAgainst(ladder, rival);
  const mark = markOf(ladder, rival);
  return dotted(
    games > 0 ? solo.score(wins, games) : solo.unplayed,
    mark === 'hinted' && solo.hinted,
  );
}

const rivalCards = (words: Words, ladder: Ladder): RivalCard[] =>
  RIVALS.map((rival) => ({
    face: rival,
    name: nameOfCharacter(rival),
    style: words.solo.styles[rival],
    standing: standingText(words, ladder, rival),
    mark: markOf(ladder, rival),
    isNext: rival === nextRival(ladder),
  }));

const countText = ({ solo }: Words, ladder: Ladder): string =>
  solo.beaten(beatenOn(ladder).length, RIVALS.length);

/** Such as "Rivals beaten: 2 of 6 · Bit, Duo (with hints)". */
function ladderLine(words: Words, ladder: Ladder): string {
  const names = beatenOn(ladder).map((rival) =>
    markOf(ladder, rival) === 'hinted'
      ? `${nameOfCharacter(rival)} (${words.solo.hinted})`
      : nameOfCharacter(rival),
  );
  return dotted(countText(words, ladder), names.join(', '));
}

export const ladderStats = (words: Words, ladder: Ladder): StatsSection[] =>
  isEmpty(ladder)
    ? []
    : [{ line: ladderLine(words, ladder), strip: rivalStrip(rivalCards(words, ladder)) }];

export function ladderPicture(words: Words, ladder: Ladder): Picture {
  const rivals = rivalCards(words, ladder);
  return {
    ...ladderCard({ title: words.buttons.rivals, subtitle: countText(words, ladder), rivals }),
    alt: lines(...rivals.map(({ name, style, standing }) => `${name}: ${style} ${standing}.`)),
  };
}

export function ladderMessage(words: Words, ladder: Ladder, preset?: PresetName): Message {
  const buttons = RIVALS.map((rival) =>
    button(nameOfCharacter(rival), soloId({ preset, rival }), {
      style: rival === nextRival(ladder) ? 'green' : 'grey',
    }),
  );
  return {
    content: bold(words.solo.choose),
    pictures: [ladderPicture(words, ladder)],
    rows: [
      menu(SOLO.rivalsAt(), gameOptions(words, preset), words.solo.otherGames),
      ...rowsOf(buttons, BUTTONS_ACROSS),
    ],
  };
}
