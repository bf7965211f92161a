import { describe, expect, test } from 'vitest';
import { plan, type Situation, upkeep } from '../../../src/platform/delivery/plan.ts';
import type { Screens } from '../../../src/platform/delivery/screen.ts';
import {
  NO_MESSAGES,
  ORIGINAL,
  type SentMessages,
  TOKEN_LIFE_MS,
} from '../../../src/platform/delivery/sent-messages.ts';
import { discard, dropToken, inOrder } from '../../../src/platform/delivery/updates.ts';
import { UploadBans } from '../../../src/platform/delivery/upload-bans.ts';
import { WantedScreens } from '../../../src/platform/delivery/wanted.ts';
import { ManualClock } from '../../support/manual-clock.ts';

const clock = new ManualClock();
const token = { value: 'token', target: ORIGINAL, expiresAt: clock.now() + TOKEN_LIFE_MS };
const screens: Screens = {
  scopeId: '1',
  id: 'subject',
  channelId: '2',
  edition: 1,
  step: 1,
  publicSlots: [],
  screen: () => null,
  movedNote: () => 'Moved',
  pictureNote: () => 'Picture follows',
};

function afterUpkeep(messages: SentMessages): Situation {
  const wanted = new WantedScreens(screens, new UploadBans(clock));
  const before = { messages, wanted, chat: { ids: [], heardSince: 0 }, now: clock.now() };
  return { ...before, messages: upkeep(before)?.(messages) ?? messages };
}

describe('when the token of a message that is to be deleted dies', () => {
  test.each([
    { what: 'private message', isPublic: false, isBotless: false },
    { what: 'public message', isPublic: true, isBotless: false },
    { what: 'public message in a chat without the bot', isPublic: true, isBotless: true },
  ])('a $what with no known id leaves no work', ({ isPublic, isBotless }) => {
    const queued = discard({ messageId: null, token, isPublic })({ ...NO_MESSAGES, isBotless });
    expect(plan(afterUpkeep(queued))).toMatchObject([{ kind: 'delete' }]);
    const situation = afterUpkeep(dropToken(token)(queued));
    expect(situation.messages.deletions).toEqual([]);
    expect([upkeep(situation), plan(situation)]).toEqual([undefined, []]);
  });

  test('a public message with a known id is still deleted', () => {
    const messages = inOrder(
      discard({ messageId: null, token, isPublic: false }),
      discard({ messageId: '3', token: { ...token, target: '3' }, isPublic: true }),
      dropToken(token),
    )(NO_MESSAGES);
    expect(plan(afterUpkeep(messages))).toMatchObject([
      { kind: 'delete', deletion: { messageId: '3' } },
    ]);
  });
});
