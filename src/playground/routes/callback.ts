import { z } from 'zod';
import { choice, fitsType } from '../core/command-schema.ts';
import { BLANK } from '../core/compose.ts';
import { invalidBody, Refusal } from '../core/errors.ts';
import { CALLBACK, INTERACTION, type Interaction } from '../core/interaction.ts';
import { FLAGS, messageBody } from '../core/message-schema.ts';
import type { Post } from '../core/model.ts';
import { messagePayload } from '../core/payloads.ts';
import { NO_CONTENT, ok, type Upload } from '../core/requests.ts';
import { parseBody } from '../core/schema.ts';
import type { World } from '../core/world.ts';
import type { Handler } from './route.ts';
import { change, create, lockRefusal } from './writing.ts';

const deferral = z.strictObject({ flags: z.literal([0, FLAGS.ephemeral]).nullish() }).nullish();

const callbackBody = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(CALLBACK.reply), data: messageBody }),
  z.strictObject({ type: z.literal(CALLBACK.deferReply), data: deferral }),
  z.strictObject({ type: z.literal(CALLBACK.deferUpdate), data: deferral }),
  z.strictObject({ type: z.literal(CALLBACK.update), data: messageBody }),
  z.strictObject({
    type: z.literal(CALLBACK.choices),
    data: z.strictObject({ choices: z.array(choice).max(25) }),
  }),
]);

const ALLOWED: Readonly<Record<number, readonly number[]>> = {
  [INTERACTION.command]: [CALLBACK.reply, CALLBACK.deferReply],
  [INTERACTION.component]: [
    CALLBACK.reply,
    CALLBACK.deferReply,
    CALLBACK.deferUpdate,
    CALLBACK.update,
  ],
  [INTERACTION.autocomplete]: [CALLBACK.choices],
};

export const callback: Handler = (world, { params: [id, token = ''], query, body, files }) => {
  const interaction = world.tokens.find(token);
  if (!interaction || interaction.id !== id) return new Refusal('unknownInteraction');
  if (interaction.answer) return new Refusal('alreadyAcknowledged');
  if (interaction.tooLate) return new Refusal('unknownInteraction');
  const response = parseBody(callbackBody, body);
  if (response instanceof Refusal) return response;
  const allowed = ALLOWED[interaction.action.type];
  if (!allowed?.includes(response.type)) {
    const message = `Value must be one of {${allowed?.join(', ')}}.`;
    return invalidBody({ path: ['type'], code: 'BASE_TYPE_CHOICES', message });
  }
  if (interaction.action.channel.deleted) return new Refusal('unknownChannel');
  const original = apply(world, interaction, response, files);
  if (original instanceof Refusal) return original;
  interaction.original = original;
  if (original && original !== interaction.action.source) interaction.posts.push(original);
  const choices = response.type === CALLBACK.choices ? response.data.choices : undefined;
  interaction.acknowledge(response.type, choices);
  return query.with_response === 'true' ? ok(result(interaction, response.type)) : NO_CONTENT;
};

/** Carries out a first response, and gives the message that `@original` names from then on. */
function apply(
  world: World,
  { action, origin }: Interaction,
  { type, data }: z.infer<typeof callbackBody>,
  files: readonly Upload[],
): Post | Refusal | undefined {
  const { channel, source, focusedType = 0 } = action;
  switch (type) {
    case CALLBACK.reply:
      return create(world, channel, { body: data, files, origin });
    case CALLBACK.deferReply: {
      const contents = { ...BLANK, flags: (data?.flags ?? 0) | FLAGS.loading };
      const locked = data?.flags ? undefined : lockRefusal(channel);
      return locked ?? world.post(channel, world.bot, contents, origin);
    }
    case CALLBACK.deferUpdate:
      return source;
    case CALLBACK.update: {
      const body = world.broken.has('updatesKeepFiles') ? { attachments: [], ...data } : data;
      return source && change(world, source, { body, files, origin });
    }
    case CALLBACK.choices: {
      if (data.choices.every(({ value }) => fitsType(value, focusedType))) return undefined;
      const message = "Choices must have the option's type";
      return invalidBody({ path: ['data', 'choices'], code: 'BASE_TYPE_INVALID', message });
    }
  }
}

function result({ id, action, original }: Interaction, type: number): object {
  const message = original?.message;
  const shown = message && (type === CALLBACK.reply || type === CALLBACK.update);
  return {
    interaction: {
      id,
      type: action.type,
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message?.ephemeral,
    },
    resource: shown ? { type, message: messagePayload(message) } : { type },
  };
}
