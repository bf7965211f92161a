import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { hashOf } from '../../../src/platform/mentions/gate.ts';
import type { Caused } from '../../../src/platform/mentions/limits.ts';
import type { Change } from '../../../src/platform/store/database.ts';
import type { Message } from '../../../src/playground/index.ts';
import { has, tableIdOf } from '../buttons.ts';
import type { Scene } from '../scene.ts';

/** How a message asks someone to play, and the id that the gate's occasion for it begins with. */
function askIn(message: Message) {
  if (has(message, 'challenge-accept')) return { by: 'a challenge', id: tableIdOf(message)! };
  if (has(message, 'call-join')) return { by: 'a call', id: message.origin!.id };
  if (has(message, 'invitations-off'))
    return { by: 'an invitation or a rematch', id: tableIdOf(message)! };
  return undefined;
}

/**
 * Checks that whoever is notified of an offer was counted by the gate, and that what the gate counts
 * keeps the switch and the manual's limits. Gives the function that must hear of each write.
 */
export function watchMentions({ standIn, check, count }: Scene) {
  /** By the store's keys. */
  const switchedOff = new Set<string>();
  const lists = new Map<string, Caused[]>();
  const counted: { occasion: string; toId: string }[] = [];
  const seen = new Set<string>();

  standIn.onMessage((message) => {
    const ask = askIn(message);
    if (!ask || seen.has(message.id)) return;
    seen.add(message.id);
    for (const id of message.notified) {
      count(`mentions by ${ask.by}`);
      check(
        counted.some(({ occasion, toId }) => toId === id && occasion.startsWith(ask.id)),
        'every offer’s mention passes the gate',
        () => `${message.id}: ${message.content}`,
      );
    }
  });

  function checkNew(scopeId: string, mention: Caused, earlier: Caused[]) {
    const { occasion, pair, at } = mention;
    const ids = [...standIn.world.members.keys()];
    const toId = ids.find((to) => ids.some((from) => hashOf(scopeId, from, to) === pair))!;
    counted.push({ occasion, toId });
    const where = () => `${toId} on ${occasion}`;
    const isOff = switchedOff.has(`${scopeId}:challenges-off:${toId}`);
    check(!isOff, 'nobody is mentioned who has said no', where);

    const within = (ms: number) => earlier.filter((one) => at - one.at < ms);
    const ofPair = (ms: number) => within(ms).filter((one) => one.pair === pair);
    const occasions = new Set([occasion, ...within(HOUR_MS).map((one) => one.occasion)]);
    const keepsLimits =
      ofPair(10 * MINUTE_MS).length === 0 &&
      ofPair(DAY_MS).length < 3 &&
      ofPair(DAY_MS).every(({ declinedAt = 0 }) => at - declinedAt >= HOUR_MS) &&
      occasions.size <= 10;
    check(keepsLimits, 'mentions keep their limits', where);
  }

  return (changes: readonly Change[]) => {
    for (const change of changes) {
      if (!('key' in change)) continue;
      const [scopeId = '', kind] = change.key.split(':');
      if (kind === 'challenges-off')
        switchedOff[change.kind === 'put' ? 'add' : 'delete'](change.key);
      if (kind !== 'mentions') continue;
      const earlier = lists.get(change.key) ?? [];
      const list: Caused[] = change.kind === 'put' ? JSON.parse(change.value) : [];
      lists.set(change.key, list);
      for (const one of list) {
        const isKnown = earlier.some(
          (was) => was.occasion === one.occasion && was.pair === one.pair,
        );
        if (!isKnown) checkNew(scopeId, one, earlier);
      }
    }
  };
}
