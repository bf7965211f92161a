import { MAIN, type Message, type Screen, type Screens } from '../../../platform/delivery/index.ts';
import { small } from '../../../platform/discord/text.ts';
import { wordsFor } from '../../../words/languages.ts';
import { inParts, titleNews } from '../model/news.ts';
import { hasBegun, isFinished, type Tournament } from '../model/tournament.ts';
import { championMessage } from './finale.ts';
import { endedMessage, liveMessage } from './live.ts';
import { EntrantRoster } from './names.ts';
import { newsMessage } from './news.ts';
import { missedMessages, pairingsMessages } from './pairings.ts';
import { checkInMessages, signUpMessage } from './sign-up.ts';

// The outbox posts the champion's card and the news of a changed title. They have slots as well,
// since they name the champion, who can change again or ask to be forgotten.
export const CHAMPION_SLOT = 'champion';
export const titleSlot = (part: number): string => `title-${part}`;

/** All of a tournament's messages are public. Its only secret is its seed, which none shows. */
export function tournamentScreens(tournament: Tournament): Screens<never> {
  const { scopeId, id, edition, ended, sittings, phase } = tournament;
  const words = wordsFor(tournament.locale);
  const roster = new EntrantRoster(words, tournament);
  const screens = new Map<string, Screen>();
  const add = (slot: string, message: Message | undefined, notice?: string): void => {
    if (message) screens.set(slot, { message, priority: 'public', notice });
  };

  const main = ended ? endedMessage : hasBegun(tournament) ? liveMessage : signUpMessage;
  const message = main(words, tournament, roster);
  screens.set(MAIN, { message, priority: 'public', movesWithStep: true });
  const addCalls = (slot: string, calls: (Message | undefined)[], notice: string): void => {
    for (const [n, call] of calls.entries()) add(n === 0 ? slot : `${slot}-${n}`, call, notice);
  };
  addCalls(
    'check-in',
    checkInMessages(words, tournament),
    `${tournament.checkInsUndone ?? 'once'}`,
  );
  if (!ended?.cancelled) {
    // Each sitting has slots of its own, so that its pairings are posted at the bottom.
    for (const [page, message] of pairingsMessages(words, tournament, roster).entries())
      add(`pairings-${sittings.length}-${page}`, message);
    addCalls('missed', missedMessages(words, tournament), `${sittings.length}`);
  }
  if (isFinished(tournament)) {
    const adopt = (slot: string, posted: Message | null | undefined): void => {
      if (posted) screens.set(slot, { message: posted, priority: 'public', isAdopted: true });
    };
    adopt(CHAMPION_SLOT, championMessage(words, tournament, roster));
    for (const [part, news] of inParts(titleNews(tournament)).entries())
      adopt(titleSlot(part), newsMessage(words, tournament, news));
  }
  return {
    scopeId,
    id,
    edition,
    // The end of a sitting, or of the tournament, brings the main message to the bottom.
    step: sittings.length - Number(phase === 'sitting') + Number(ended !== undefined),
    channelId: ended?.cancelled === 'channel-gone' ? null : tournament.channelId,
    publicSlots: [...screens.keys()],
    screen: (slot) => screens.get(slot) ?? null,
    movedNote: () => small(words.notes.below),
    pictureNote: () => small(words.notes.pictureComing),
  };
}
