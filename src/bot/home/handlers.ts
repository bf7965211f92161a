import { isServer } from '../../base/scope.ts';
import { type Binding, bind } from '../../platform/discord/buttons.ts';
import { button } from '../../platform/discord/components.ts';
import { answerPrivately, inviteLink, type Request } from '../../platform/discord/index.ts';
import { REMOVAL_DAYS } from '../../records/model/index.ts';
import { publicWords } from '../../table/index.ts';
import { limitMessage } from '../../table/screens/index.ts';
import type { BotContext, CommandContext } from '../feature.ts';
import { settingsButton } from '../settings/screens.ts';
import { HOME } from './buttons.ts';
import { showMyGames } from './my-games.ts';
import { commandsMessage, homeMessage, moreMessage, privacyMessage } from './screens.ts';

/** Outside servers anyone may, since that is how friends without the app get the buttons. */
const mayPost = ({ scopeId, isModerator, maySend, canPostInPublic }: Request): boolean =>
  (isModerator || !isServer(scopeId)) && maySend && canPostInPublic;

export function showHome(context: CommandContext): Promise<unknown> {
  const { words, addedTo, links, isManager } = context;
  const own = [
    ...(isManager ? [settingsButton(words)] : []),
    ...(mayPost(context) ? [button(words.home.post, HOME.homePost())] : []),
  ];
  return answerPrivately(context, homeMessage(words, addedTo, links, own));
}

export const homeHandlers: Binding<BotContext>[] = bind(HOME, {
  home: showHome,

  homeMore(context) {
    const { words, addedTo, commands, scopeId } = context;
    const added = isServer(scopeId) ? [] : addedTo('chatHelp', words).buttons;
    return answerPrivately(context, moreMessage(context, commands, added));
  },

  async homePost(context) {
    const { reply, words, addedTo, links } = context;
    if (!mayPost(context)) return reply.ephemeral(words.home.mayNotPost);
    const posted = await reply.public(homeMessage(await publicWords(context), addedTo, links));
    return posted.ok && posted.value.isPublic && reply.ephemeral(words.home.posted);
  },

  commands(context, { page }) {
    const { words, commands, scopeId, applicationId } = context;
    const about = isServer(scopeId)
      ? undefined
      : limitMessage(words, words.anywhere.help(REMOVAL_DAYS), inviteLink(applicationId), []);
    return answerPrivately(context, commandsMessage(words, commands, page, about));
  },

  privacy: (context) => answerPrivately(context, privacyMessage(context.words, context.links)),

  myGames: (context, { page }) => showMyGames(context, page),
});
