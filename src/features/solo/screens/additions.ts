import { at } from '../../../base/list.ts';
import { RIVALS } from '../../../computer/index.ts';
import { button } from '../../../platform/discord/components.ts';
import type { ScreenHooks } from '../../../table/screens/index.ts';
import { SOLO } from '../buttons.ts';
import { playButton, presetToRepeat, rivalsButton, soloId } from './buttons.ts';
import { introduction, soloMore } from './game.ts';
import { resultButtons, verdict } from './result.ts';

export const SOLO_HOOKS: ScreenHooks = {
  home: ({ solo }) => ({ text: solo.home, buttons: [button(solo.label, soloId())] }),
  wayOn: ({ solo }) => ({ buttons: [button(solo.label, soloId())] }),
  alone: ({ anywhere }) => ({
    buttons: [button(anywhere.playAlone, soloId(), { style: 'green' })],
  }),
  lessonEnd: (words, preset) => ({
    buttons: [playButton(words, { preset, rival: at(RIVALS, 0), length: 'short' })],
  }),
  hand(words, table, view) {
    if (!table.solo) return {};
    const { hint } = words.buttons;
    return {
      text: introduction(words, table, view),
      buttons: [
        button(hint, SOLO.hint({ table: table.id }), { disabled: view.turn !== view.seat }),
      ],
    };
  },
  more: (words, table) => (table.solo ? soloMore(words, table) : {}),
  result: (words, record) =>
    record.solo ? { text: verdict(words, record), buttons: resultButtons(words, record) } : {},
  resultMore: (words, { solo, setup }) => ({
    buttons: solo ? [rivalsButton(words, presetToRepeat(setup))] : [],
  }),
};
