import { arg, declareButtons } from '../../platform/discord/buttons.ts';
import { type Button, button } from '../../platform/discord/components.ts';
import type { ScreenHooks } from '../../table/screens/index.ts';
import type { Words } from '../../words/en/index.ts';
import { commandId } from '../options/run.ts';

export const HOME = declareButtons({
  home: {},
  homeMore: {},
  homePost: {},
  privacy: {},
  commands: { page: arg.whole },
  /** Without a page, the list opens in a new message. */
  myGames: { page: arg.whole.optional() },
});

export const playButton = ({ home }: Words): Button =>
  button(home.play, commandId('domino', 'start'), { style: 'green' });

export const forgetMeButton = ({ anywhere }: Words): Button =>
  button(anywhere.forgetMe, commandId('domino', 'forget-me'));

export const HOME_HOOKS: ScreenHooks = { closed: (words) => ({ buttons: [playButton(words)] }) };
