import { Refusal } from '../core/errors.ts';
import type { Guild } from '../core/model.ts';
import { channelPayload, rolesPayload } from '../core/payloads.ts';
import { botCan } from '../core/permissions.ts';
import { ok } from '../core/requests.ts';
import type { Handler } from './route.ts';

const about =
  (payloadOf: (guild: Guild) => object): Handler =>
  ({ guilds }, { params: [id = ''] }) => {
    const guild = guilds.get(id);
    return guild?.hasBot ? ok(payloadOf(guild)) : new Refusal('unknownGuild');
  };

/** Unlike the gateway, this leaves out the channels that the bot cannot view. */
export const getChannels = about(({ channels }) =>
  [...channels].filter((one) => !one.thread && botCan(one, 'ViewChannel')).map(channelPayload),
);

export const getRoles = about(rolesPayload);
