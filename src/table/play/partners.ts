import type { ArgsOf, Handler } from '../../platform/discord/buttons.ts';
import { button, row } from '../../platform/discord/components.ts';
import { type Account, type Request, visibleName } from '../../platform/discord/index.ts';
import { mention, quoted } from '../../platform/discord/text.ts';
import { wordsFor } from '../../words/languages.ts';
import { PARTNERS } from '../buttons.ts';
import { partnerOf } from '../model/lobby.ts';
import { joinFriend } from '../model/partners.ts';
import type { Table } from '../model/table.ts';
import type { TableContext, TableServices } from '../services.ts';
import { actHere } from './actions.ts';
import { refusesBlocked } from './blocked.ts';

// Asking someone in public to be one's partner.

type PartnerAnswer = ArgsOf<typeof PARTNERS.lobbyPair>;

/** The table or tournament in which a partner is wanted. */
type Venue = Pick<Table, 'scopeId' | 'id' | 'channelId' | 'locale'>;

type PartnerContext = Request & Pick<TableServices, 'mentions'>;

/** Why this account cannot be asked to be a partner here, or false if it can. */
export function objectionToPartner(
  { words, person, canPostInPublic }: Request,
  partner: Account,
): string | false {
  if (partner.isBot) return words.partners.botPartner;
  if (partner.person.id === person.id) return words.partners.ownPartner;
  return !canPostInPublic && words.partners.cannotAsk;
}

/** Someone whom the gate for mentions shields can still be a partner, but is not notified. */
export async function askPartner(
  { mentions, person, reply, id: occasion }: PartnerContext,
  { scopeId, id: table, channelId: channel, locale }: Venue,
  partner: string,
  question: (mention: string, askerName: string) => string,
  idOf: (answer: PartnerAnswer) => string,
): Promise<unknown> {
  const { accept, decline } = wordsFor(locale).buttons;
  const request = { table, channel, asker: person.id, partner };
  const answers = row(
    button(accept, idOf({ ...request, answer: 'yes' }), { style: 'green' }),
    button(decline, idOf({ ...request, answer: 'no' })),
  );
  const message = {
    content: question(mention(partner), quoted(visibleName(person))),
    rows: [answers],
    notifies: await mentions.pass({ scopeId, fromId: person.id, toId: partner, occasion }),
  };
  // Clearing a pick first would make this a follow-up to a private message, which others see headed
  // "Original message was deleted". The caller replaces the message that has the menu.
  return reply.sendText('public', message, { clearsPick: false });
}

/** Lets only the person who was asked answer. */
export const forPartner =
  <Context extends Request>(
    handle: Handler<Context, PartnerAnswer>,
  ): Handler<Context, PartnerAnswer> =>
  (context, answer) =>
    context.person.id === answer.partner
      ? handle(context, answer)
      : context.reply.ephemeral(context.words.partners.askedAnother);

/** Replaces the request with its answer. */
export async function showPartnerAnswer(
  { mentions, reply, person }: PartnerContext,
  table: Venue,
  { asker, answer }: PartnerAnswer,
): Promise<unknown> {
  await mentions.noteAnswer({ scopeId: table.scopeId, fromId: asker, toId: person.id }, answer);
  const { accepted, declined } = wordsFor(table.locale).partners;
  const tell = answer === 'yes' ? accepted : declined;
  return reply.update({ content: tell(quoted(visibleName(person)), mention(asker)) });
}

/** Takes a seat at this channel's table, and asks the friend unless they are partners already. */
export async function joinWith(
  context: TableContext<'mentions' | 'blocks'>,
  friend: Account,
): Promise<unknown> {
  const { person, reply } = context;
  const objection = objectionToPartner(context, friend);
  if (objection) return reply.ephemeral(objection);
  const { id } = friend.person;
  if (await refusesBlocked(context, id)) return undefined;
  return actHere(context, joinFriend(person, id), async (replies) => {
    const { table } = replies;
    const { asksInLobby } = wordsFor(table.locale).partners;
    if (!partnerOf(table, person.id))
      await askPartner(context, table, id, asksInLobby, PARTNERS.lobbyPair);
    await replies.postHand();
  });
}
