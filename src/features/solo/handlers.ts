import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { SOLO } from './buttons.ts';
import { hint } from './hint.ts';
import { ladderMessage } from './screens/ladder.ts';
import type { SoloContext } from './services.ts';
import { startSolo } from './start.ts';

export const soloHandlers: Binding<SoloContext>[] = bind(SOLO, {
  solo: startSolo,
  rivals: async ({ ladders, reply, words, scopeId, person }, { preset }) =>
    reply.ephemeral(ladderMessage(words, await ladders.load(scopeId, person.id), preset)),
  hint,
});
