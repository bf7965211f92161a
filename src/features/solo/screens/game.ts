import { nameOfCharacter, PARTNER, RIVALS, rungOf } from '../../../computer/index.ts';
import { isPlay, type SeatView } from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { button, row } from '../../../platform/discord/components.ts';
import { bold, lines, sentences, small } from '../../../platform/discord/text.ts';
import { HAND, VOTE } from '../../../table/index.ts';
import type { TableView } from '../../../table/model/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { rivalAt } from '../model/game.ts';
import { presetToRepeat, rivalsButton, type SoloChoice, soloId } from './buttons.ts';

// What is said about a solo game while it is under way.

const headline = ({ solo, presets }: Words, { seats, setup }: TableView): string =>
  solo.against(presets[setup.preset].name, nameOfCharacter(rivalAt(seats)));

function company({ solo }: Words, { seats, setup }: TableView): string {
  const rival = rivalAt(seats);
  return sentences(
    solo.rung(rungOf(rival), RIVALS.length),
    solo.styles[rival],
    setup.rules.teams && solo.partner(nameOfCharacter(PARTNER)),
    solo.hintWarning,
  );
}

/** There was no lobby, so the hand names the game and the rival until its reader has laid a tile. */
export function introduction(words: Words, table: TableView, view: SeatView): string | false {
  const hasPlayed = view.history.some((action) => action.seat === view.seat && isPlay(action));
  return (
    view.number === 1 &&
    !hasPlayed &&
    lines(bold(headline(words, table)), small(company(words, table)))
  );
}

/** What `More` has in a solo game: the rival, and the ways to another game. */
export const soloMore = (words: Words, table: TableView) => ({
  text: lines(bold(headline(words, table)), small(words.solo.waits)),
  buttons: [
    rivalsButton(words, presetToRepeat(table.setup)),
    button(words.buttons.endMatch, VOTE.end({ table: table.id, meant: 'agreed' }), {
      style: 'red',
    }),
  ],
});

/** For someone who asks for another game in the middle of this one. */
export function replaceMessage(words: Words, table: TableView, wanted: SoloChoice): Message {
  const { buttons, presets, solo } = words;
  return {
    content: solo.underWay(presets[table.setup.preset].name, nameOfCharacter(rivalAt(table.seats))),
    rows: [
      row(
        button(buttons.myHand, HAND.fetch({ table: table.id }), { style: 'main' }),
        button(buttons.newGame, soloId({ ...wanted, replaces: table.id }), { style: 'red' }),
      ),
    ],
  };
}
