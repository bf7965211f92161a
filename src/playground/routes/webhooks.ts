import { Refusal } from '../core/errors.ts';
import { MAX_USER_INSTALL_FOLLOW_UPS } from '../core/installs.ts';
import { CALLBACK, type Interaction } from '../core/interaction.ts';
import { FLAGS, messageBody } from '../core/message-schema.ts';
import { BOT_ID, type Post } from '../core/model.ts';
import { messagePayload } from '../core/payloads.ts';
import { type ApiResponse, NO_CONTENT, ok } from '../core/requests.ts';
import { parseBody } from '../core/schema.ts';
import type { World } from '../core/world.ts';
import type { Handler, Input } from './route.ts';
import { change, create, remove } from './writing.ts';

function interactionOf(world: World, [app, token = '']: Input['params']): Interaction | Refusal {
  if (app !== BOT_ID) return new Refusal('unknownWebhook');
  const interaction = world.tokens.find(token);
  if (!interaction) return new Refusal('invalidWebhookToken');
  const { answer, action } = interaction;
  if (!answer || answer.type === CALLBACK.choices) return new Refusal('unknownWebhook');
  return action.channel.deleted ? new Refusal('unknownChannel') : interaction;
}

/** A route on one message. */
function onReply(
  act: (world: World, post: Post, interaction: Interaction, input: Input) => ApiResponse,
): Handler {
  return (world, input) => {
    const interaction = interactionOf(world, input.params);
    if (interaction instanceof Refusal) return interaction;
    const post = interaction.reaches(input.params[2] ?? '');
    if (!post || post.deleted) return new Refusal('unknownMessage');
    return act(world, post, interaction, input);
  };
}

function answer(post: Post | Refusal): ApiResponse {
  return post instanceof Refusal ? post : ok(messagePayload(post.message));
}

export const followUp: Handler = (world, { params, body: raw, files }) => {
  const interaction = interactionOf(world, params);
  if (interaction instanceof Refusal) return interaction;
  const body = parseBody(messageBody, raw ?? {});
  if (body instanceof Refusal) return body;
  const { original, origin, action } = interaction;
  if (original?.message.loading && !original.deleted) {
    // It fills the "thinking…" message, whose visibility the deferral has already fixed.
    const flags = (body.flags ?? 0) & ~(FLAGS.ephemeral | FLAGS.silent);
    return answer(change(world, original, { body: { ...body, flags }, files, origin }));
  }
  if (!origin.owners[0] && interaction.followUps >= MAX_USER_INSTALL_FOLLOW_UPS)
    return new Refusal('tooManyFollowUps');
  const forced = original?.message.ephemeral && world.broken.has('publicFollowUps');
  const post = create(world, action.channel, {
    body: forced ? { ...body, flags: (body.flags ?? 0) | FLAGS.ephemeral } : body,
    files,
    origin: { ...origin, originalId: original?.message.id },
  });
  if (post instanceof Refusal) return post;
  interaction.posts.push(post);
  interaction.followUps++;
  return answer(post);
};

export const getReply = onReply((_, post) => answer(post));

export const editReply = onReply((world, post, { origin }, { body: raw, files }) => {
  const body = parseBody(messageBody, raw ?? {});
  return body instanceof Refusal ? body : answer(change(world, post, { body, files, origin }));
});

export const deleteReply = onReply((world, post) => remove(world, post) ?? NO_CONTENT);
