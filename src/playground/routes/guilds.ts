import { Refusal } from '../core/errors.ts';
import type { Guild } from '../core/model.ts';
import { gatewayChannelPayload, rolesPayload } from '../core/payloads.ts';
import { ok } from '../core/requests.ts';
import type { Handler } from './route.ts';

const about =
  (payloadOf: (guild: Guild) => object): Handler =>
  ({ guilds }, { params: [id = ''] }) => {
    const guild = guilds.get(id);
    return guild?.hasBot ? ok(payloadOf(guild)) : new Refusal('unknownGuild');
  };

export const getChannels = about(({ channels }) =>
  [...channels].filter(({ thread }) => !thread).map(gatewayChannelPayload),
);

export const getRoles = about(rolesPayload);
