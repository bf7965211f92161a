import { HOME } from '../../../bot/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { button, menu, row } from '../../../platform/discord/components.ts';
import { userMenu } from '../../../platform/discord/index.ts';
import { lines, title } from '../../../platform/discord/text.ts';
import type { Pace } from '../../../table/model/index.ts';
import { clockText, gameOptions } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { CHALLENGE_FORM } from '../buttons.ts';
import type { Terms } from '../model/challenges.ts';

/** `usual` is what the server plays, which the menus show until something else is chosen. */
export function formMessage(
  words: Words,
  { preset, pace }: Terms,
  usual: Required<Terms>,
  paces: readonly Pace[],
): Message {
  const { challengeGame, challengeClock, challengePlayer } = CHALLENGE_FORM;
  const clocks = paces.map((one) => ({
    label: clockText(words, one),
    value: one,
    default: one === (pace ?? usual.pace),
  }));
  return {
    content: lines(title(words.home.challenge), words.challenge.form),
    rows: [
      menu(challengeGame({ pace }), gameOptions(words, preset ?? usual.preset)),
      menu(challengeClock({ preset }), clocks),
      userMenu(challengePlayer({ preset, pace }), {
        placeholder: words.challenge.someone,
        most: 1,
      }),
      row(button(words.buttons.back, HOME.homeMore())),
    ],
  };
}
