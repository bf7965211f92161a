import { addSampleRoles } from './core/roles.ts';
import { keepThreads } from './saved-threads.ts';
import { type StandInServer, serveStandIn } from './server/server.ts';
import { StandIn, type StandInOptions } from './stand-in.ts';

const CHANNELS = ['general', 'games', 'lounge'];
const PLAYERS = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eva', 'Finn', 'Gus'];
const CHAT_SIZES = [2, 4];
const MODERATOR = 'Mo';

export interface Playground extends Pick<StandInServer, 'url' | 'apiUrl' | 'close'> {
  readonly token: string;
  readonly guildId: string;
  readonly standIn: StandIn;
}

interface PlaygroundOptions extends Partial<StandInOptions> {
  readonly port?: number;
  /** Where threads are kept between runs. */
  readonly threadsFile?: string;
}

/** The same on every run, since what a bot stores about them outlives the playground. */
function fixedId(kind: number, index: number): string {
  return String(1_200_000_000_000_000_000n + BigInt(kind * 100 + index));
}

/** Serves a ready-made server with a few channels and eight people, a DM and a group DM. */
export async function servePlayground(options: PlaygroundOptions = {}): Promise<Playground> {
  const standIn = new StandIn({ now: Date.now, logLimit: 100, userInstalls: true, ...options });
  const guild = standIn.addGuild({ id: fixedId(1, 0), name: 'Playground' });
  for (const [index, name] of CHANNELS.entries()) {
    standIn.addChannel({ id: fixedId(2, index), name, guild });
  }
  // The server has only just added the bot, so a first run shows how the bot arrives.
  guild.joinedAt = standIn.world.now();
  guild.systemChannel = standIn.addChannel({
    id: fixedId(2, CHANNELS.length),
    name: 'welcome',
    guild,
  });
  for (const [index, name] of PLAYERS.entries()) standIn.addUser({ id: fixedId(3, index), name });
  standIn.addUser({
    id: fixedId(3, PLAYERS.length),
    name: MODERATOR,
    permissions: ['ManageGuild', 'ManageChannels', 'ManageMessages', 'ManageThreads'],
  });
  addSampleRoles(guild, fixedId(3, PLAYERS.length));
  // Only the first player has the app, to show that the others need none.
  if (standIn.world.allowsUserInstalls) standIn.users[0]?.install();
  for (const [index, size] of CHAT_SIZES.entries())
    standIn.addDm(standIn.users.slice(0, size), fixedId(4, index));
  if (options.threadsFile) keepThreads(standIn, options.threadsFile);
  const { url, apiUrl, close } = await serveStandIn(standIn, options);
  return { url, apiUrl, token: standIn.token, guildId: guild.id, standIn, close };
}
