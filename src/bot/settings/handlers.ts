import { type Binding, bind } from '../../platform/discord/buttons.ts';
import { answerPrivately, forManagers } from '../../platform/discord/index.ts';
import type { BotContext } from '../feature.ts';
import { panelMessage, panelsIn, SETTINGS, settingPage } from './screens.ts';

export const showSettings = async (context: BotContext): Promise<unknown> =>
  answerPrivately(context, await panelMessage(context));

export const settingsHandlers: Binding<BotContext>[] = bind(SETTINGS, {
  serverSettings: forManagers(showSettings),

  serverSetting: forManagers(async (context, { name }) => {
    const panel = panelsIn(context).find((one) => one.name === (name ?? context.chosen));
    if (!panel) return showSettings(context);
    const part = name && context.chosen;
    return answerPrivately(context, await settingPage(context, panel.name, panel, { part }));
  }),
});
