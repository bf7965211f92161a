import { z } from 'zod';
import { ClientRefusal } from '../client/refusal.ts';
import { suggest } from '../client/suggestions.ts';
import { ANSWER_WITHIN_MS, type Answer, type Interaction } from '../core/interaction.ts';
import type { Message } from '../core/model.ts';
import type { Act, Outcome } from '../page/protocol.ts';
import { discordLatency, instant } from '../routes/latency.ts';
import type { StandIn } from '../stand-in.ts';
import type { Viewer } from './page-view.ts';

const message = z.string();
const customId = z.string();

export const actSchema: z.ZodType<Act> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('send'), line: z.string() }),
  z.object({ kind: z.literal('suggest'), line: z.string().max(2000) }),
  z.object({ kind: z.literal('user-command'), name: z.string(), target: z.string() }),
  z.object({ kind: z.literal('locale'), locale: z.enum(['en-US', 'de', 'nl', 'es-ES', 'pt-BR']) }),
  z.object({ kind: z.literal('speed'), speed: z.enum(['instant', 'discord']) }),
  z.object({ kind: z.literal('dismiss'), message }),
  z.object({ kind: z.literal('press'), message, customId }),
  z.object({ kind: z.literal('select'), message, customId, values: z.array(z.string()) }),
]);

/** The bot's first response, or undefined once it is too late for one. */
async function answerTo(standIn: StandIn, interaction: Interaction): Promise<Answer | undefined> {
  const deadline = AbortSignal.timeout(ANSWER_WITHIN_MS);
  await standIn.until(() => interaction.state !== 'waiting' || deadline.aborted, deadline);
  return interaction.answer;
}

async function attempt(standIn: StandIn, { user, channel }: Viewer, act: Act): Promise<Outcome> {
  const sent = async (interaction: Interaction): Promise<Outcome> => ({
    failed: !(await answerTo(standIn, interaction)),
  });
  const onScreen = (id: string): Message => {
    const post = channel.posts.get(id);
    if (!post) throw new ClientRefusal('That message is gone.');
    return post.message;
  };
  switch (act.kind) {
    case 'send':
      if (act.line.startsWith('/')) return sent(user.command(channel, act.line));
      user.say(channel, act.line);
      return {};
    case 'suggest': {
      const typist = { world: standIn.world, member: user, channel };
      const suggestions = await suggest(act.line, typist, async () => {
        return (await answerTo(standIn, user.autocomplete(channel, act.line)))?.choices;
      });
      return { suggestions };
    }
    case 'user-command':
      return sent(user.userCommand(channel, act.name, { id: act.target }));
    case 'press':
      return sent(user.press(onScreen(act.message), act.customId));
    case 'select':
      return sent(
        user.select(onScreen(act.message), act.values, { menu: act.customId, only: true }),
      );
    case 'dismiss':
      user.dismiss(onScreen(act.message));
      return {};
    case 'speed':
      standIn.latency = act.speed === 'discord' ? discordLatency(standIn.world.now()) : instant;
      return {};
    case 'locale':
      user.locale = act.locale;
      standIn.world.changed();
      return {};
  }
}

/** Does what a person did on the page. */
export async function perform(standIn: StandIn, viewer: Viewer, act: Act): Promise<Outcome> {
  try {
    return await attempt(standIn, viewer, act);
  } catch (error) {
    if (error instanceof ClientRefusal) return { refusal: error.message };
    throw error;
  }
}
