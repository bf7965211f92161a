import type { Result } from '../../base/result.ts';
import { answerAt, hasBeenPlayed, showHand, showTable, tableIdFor } from '../../table/index.ts';
import type { Refusal, Table } from '../../table/model/index.ts';
import { close, discordTimeOf, soloChannelId, tableView } from '../../table/model/index.ts';
import { refusalText } from '../../table/screens/index.ts';
import { DamagedTable } from '../../table/store/index.ts';
import { dealAgainst, hasBegun, isShort, rivalAt, shortened, soloPlan } from './model/game.ts';
import { nextRival } from './model/ladder.ts';
import type { SoloChoice } from './screens/buttons.ts';
import { replaceMessage } from './screens/game.ts';
import type { SoloContext } from './services.ts';

const isWanted = ({ setup, seats }: Table, { preset, rival, length }: SoloChoice): boolean =>
  (preset ?? setup.preset) === setup.preset &&
  (rival ?? rivalAt(seats)) === rivalAt(seats) &&
  (!length || isShort(setup));

/** The user's solo game. A damaged one is discarded, since no moderator could see it to end it. */
async function gameUnderWay({ tables, scopeId, person }: SoloContext): Promise<Table | null> {
  const channelId = soloChannelId(person.id);
  const ref = await tables.refAt(scopeId, channelId);
  try {
    return ref && (await tables.load(ref));
  } catch (error) {
    if (!(ref && error instanceof DamagedTable)) throw error;
    await tables.discard(ref, channelId);
    return null;
  }
}

async function open(context: SoloContext, choice: SoloChoice): Promise<Result<Table, Refusal>> {
  const { tables, settings, ladders, scopeId, channelId, person, locale } = context;
  const [game, rival] = await Promise.all([
    choice.preset ? { preset: choice.preset, house: {} } : settings.load(scopeId),
    choice.rival ?? ladders.load(scopeId, person.id).then(nextRival),
  ]);
  const openedAfter = discordTimeOf(context.id);
  const place = { scopeId, channelId, id: tableIdFor(context), openedAfter, locale };
  const plan = soloPlan(person, choice.length ? shortened(game) : game, rival);
  const rematch = choice.repeats ? { of: choice.repeats } : undefined;
  return tables.open({ ...place, ...plan, rematch }, dealAgainst(rival));
}

async function giveUp(context: SoloContext, table: Table): Promise<void> {
  const closed = await context.tables.change(table, close('agreed'));
  if (closed.ok) await showTable(context, closed.value);
}

/**
 * Answers an interaction with a private hand: that of a new solo game, or of the user's game under
 * way if it is what they ask for. They are asked before one that they have begun is given up.
 */
export async function startSolo(context: SoloContext, choice: SoloChoice = {}): Promise<unknown> {
  const { reply, words, scopeId } = context;
  if (await hasBeenPlayed(context)) return undefined;
  const current = await gameUnderWay(context);
  if (current && current.id !== choice.replaces) {
    if (isWanted(current, choice)) return showHand(context, current);
    if (hasBegun(current))
      return reply.ephemeral(replaceMessage(words, tableView(current), choice));
  }
  if (current) await giveUp(context, current);

  const opened = await open(context, choice);
  if (opened.ok) return answerAt(context, opened.value, (replies) => replies.postHand());
  const { refusal } = opened;
  // Two taps raced, and the other one has dealt.
  if (refusal.reason === 'channel-busy') return showHand(context, { scopeId, id: refusal.tableId });
  return reply.ephemeral(refusalText(words, refusal));
}
