import { arg, declareButtons } from '../../platform/discord/buttons.ts';

/** Which of the hall's sections. */
const kind = arg.text;

export const SEASONS = declareButtons({
  fame: { kind, page: arg.whole },
  /** `from` is the hall's page to go back to. A menu gives the entry as its value instead. */
  final: { kind, from: arg.whole, page: arg.whole, entry: arg.text.optional() },
  /** It names the season that it ends, so pressing it twice ends one. */
  season: { from: arg.whole },
  /** Confirms that the role has no powers in the channels that the bot cannot see. */
  championRole: { role: arg.text },
});
