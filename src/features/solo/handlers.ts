import { type PresetName, parsePreset } from '../../engine/index.ts';
import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { SOLO } from './buttons.ts';
import { hint } from './hint.ts';
import { ladderMessage } from './screens/ladder.ts';
import type { SoloContext } from './services.ts';
import { startSolo } from './start.ts';

const ladderOf = async ({ ladders, words, scopeId, person }: SoloContext, preset?: PresetName) =>
  ladderMessage(words, await ladders.load(scopeId, person.id), preset);

export const soloHandlers: Binding<SoloContext>[] = bind(SOLO, {
  solo: startSolo,
  rivals: async (context, { preset }) => context.reply.ephemeral(await ladderOf(context, preset)),
  rivalsAt: async (context) =>
    context.reply.update(await ladderOf(context, parsePreset(context.chosen))),
  hint,
});
