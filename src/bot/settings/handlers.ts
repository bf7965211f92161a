import { type Binding, bind } from '../../platform/discord/buttons.ts';
import { answerPrivately, forManagers } from '../../platform/discord/index.ts';
import type { BotContext } from '../feature.ts';
import { panelMessage, panelsIn, SETTINGS, settingPage } from './screens.ts';

/** In a new message, so that a home screen from which it was opened stays. */
export const showSettings = async (context: BotContext): Promise<unknown> =>
  context.reply.ephemeral(await panelMessage(context));

const backToPanel = async (context: BotContext): Promise<unknown> =>
  answerPrivately(context, await panelMessage(context));

export const settingsHandlers: Binding<BotContext>[] = bind(SETTINGS, {
  serverSettings: forManagers(backToPanel),

  serverSetting: forManagers(async (context, { name }) => {
    const panel = panelsIn(context).find((one) => one.name === (name ?? context.chosen));
    if (!panel) return backToPanel(context);
    const part = name && context.chosen;
    return answerPrivately(context, await settingPage(context, panel.name, panel, { part }));
  }),
});
