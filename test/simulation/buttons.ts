import type { Action } from '../../src/engine/round.ts';
import type { Message } from '../../src/playground/index.ts';
import { parseId } from '../support/custom-id.ts';
import { isRematch } from '../support/lobby.ts';

/** The ids of a message's buttons that can be pressed and do one of these things. */
export const buttonsFor = (message: Message | undefined, ...actions: Action[]) =>
  (message?.buttons ?? [])
    .filter(({ disabled, custom_id }) => !disabled && actions.some((one) => does(custom_id!, one)))
    .map(({ custom_id }) => custom_id!);

export const has = (message: Message, ...actions: Action[]) =>
  message.buttons.some(({ custom_id }) => actions.some((one) => does(custom_id!, one)));

/** A link has no id, and a button without arguments no colon. */
const does = (id: string | undefined, action: Action) =>
  id === action || id?.startsWith(`${action}:`);

/** A lobby, a rematch, a table or a result. */
export const isTable = (message: Message) =>
  !message.ephemeral && (has(message, 'deal', 'hand', 'rematch') || isRematch(message));

export const isHand = (message: Message) => message.ephemeral && has(message, 'refresh');

export const isAsking = (hand: Message) =>
  hand.buttons.some(({ custom_id }) => custom_id!.endsWith(':back'));

export const tableIdOf = (message: Message) => parseId(message.buttons[0]?.custom_id ?? '').args[0];
