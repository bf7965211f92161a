// node-canvas shapes and draws each run of one script and font on its own, at up to 1 ms a run, and a
// name can change script at every letter. So a picture's new text is made over several event-loop turns.

/** A unit is the measuring of one run: at most about 0.2 ms. */
export const TEXT_BUDGET = 160;
/** Drawing a run takes this many units. */
export const DRAWING = 5;

let budget: { spent: number; isShort: boolean } | null = null;

/** An upper bound on a text's runs: any character outside Latin-1 may start one. */
export const runsIn = (text: string): number => text.match(/[ -ÿ]+|./gsu)?.length ?? 0;

/** Whether work may be done in this turn. The first work of a turn always may, so that it ends. */
export function mayAfford(units: number): boolean {
  if (!budget) return true;
  budget.isShort ||= budget.spent > 0 && budget.spent + units > TEXT_BUDGET;
  if (!budget.isShort) budget.spent += units;
  return !budget.isShort;
}

/** False if some text was left out. What was made is cached, so the next call gets further. */
export function withinTextBudget(paint: () => void): boolean {
  budget = { spent: 0, isShort: false };
  try {
    paint();
    return !budget.isShort;
  } finally {
    budget = null;
  }
}
