import { isServer } from '../../base/scope.ts';
import { MAIN, type Screens } from '../../platform/delivery/index.ts';
import { wordsFor } from '../../words/languages.ts';
import type { MatchRecords } from '../model/record.ts';
import { isScored } from '../model/record.ts';
import { withForgetButton, withWins } from '../screens/anywhere/guests.ts';
import type { HandMode } from '../screens/hand.ts';
import { type TableFacts, tableScreens } from '../screens/screens.ts';

/** After a match between people: how many each of its players has won in this scope. */
async function winsAt(
  { table, record }: TableFacts,
  records: MatchRecords,
): Promise<(number | undefined)[] | null> {
  if (!record || !isScored(record.unrated)) return null;
  return Promise.all(
    table.seats.map(async ({ person }) =>
      person ? (await records.stats(table.scopeId, person.id))?.wins : undefined,
    ),
  );
}

/**
 * A table's screens. Outside servers a result also has the score, and `Forget me` is added wherever
 * no `Settings` or `More` has it.
 */
export async function screensIn(
  records: MatchRecords,
  facts: TableFacts,
): Promise<Screens<HandMode>> {
  const { table } = facts;
  const screens = tableScreens(facts);
  const hasPrivateScreen = !table.ended && (table.round || !table.booking);
  if (isServer(table.scopeId) || hasPrivateScreen) return screens;
  const words = wordsFor(table.locale);
  const wins = await winsAt(facts, records);
  return {
    ...screens,
    screen(slot, viewer) {
      const screen = screens.screen(slot, viewer);
      if (!screen || slot !== MAIN) return screen;
      const message = wins ? withWins(words, table, wins, screen.message) : screen.message;
      return { ...screen, message: withForgetButton(words, message) };
    },
  };
}
