import type { Decision } from '../../computer/thinker.ts';
import { range } from '../../engine/list.ts';
import { seatView } from '../../engine/view.ts';
import { positionsOf } from '../../records/positions.ts';
import { makeRecord } from '../../records/record-file.ts';
import type { MatchRecord } from '../../records/types.ts';
import { join } from '../../tables/presence.ts';
import { seatNumber, seatOf, type Team } from '../../tables/table.ts';
import { act } from '../answers.ts';
import { isAllowedHere, openHere } from '../opening.ts';
import type { Context } from '../services.ts';
import { castOf } from '../views/cast.ts';
import { replayMessage } from '../views/replay.ts';
import { reviewMessage } from '../views/review.ts';
import { sheetText } from '../views/sheet.ts';
import { about, type Handler } from './handler.ts';

/** A record exists only once its match is over, so none of these can show a live hand. */
const aboutRecord = (
  handle: (context: Context, record: MatchRecord, args: readonly string[]) => Promise<unknown>,
): Handler =>
  about(async (context, { guildId, id }, args) => {
    const record = await context.records.match(guildId, id);
    return record
      ? handle(context, record, args)
      : context.reply.tell(context.words.records.noRecord);
  });

const recordedScores = aboutRecord(({ reply, words }, record) =>
  reply.tell(
    sheetText(words, { ...record, rules: record.setup.rules }, castOf(words, record.players)),
  ),
);

const scores = about(async (context, ref) => {
  const { reply, words } = context;
  const table = await context.tables.load(ref);
  if (!table?.match) return recordedScores(context, [ref.id]);
  const { rules, sheet, round, previous } = table.match;
  return reply.tell(
    sheetText(
      words,
      { rules, sheet, scores: round.scores, last: round.result ?? previous },
      castOf(words, table.seats),
    ),
  );
});

const rematch = aboutRecord(async (context, record) => {
  const own = seatNumber({ seats: record.players }, context.person.id);
  if (own < 0) return context.reply.tell(context.words.refusals.notAPlayer);
  // Often both players press it, and the second is then already seated.
  const table = await context.tables.loadAt(context.guildId, context.channelId);
  if (table && seatOf(table, context.person.id)) {
    return act(context, table, join(context.person), (errands) => errands.postHand());
  }
  const settings = await context.store.settings(context.guildId);
  if (!(await isAllowedHere(context, settings))) return undefined;
  const guests = record.players.flatMap(({ person, side, absent, forgotten }, seat) => {
    const team = (side % 2) as Team;
    if (seat === own) return { person: context.person, team };
    return absent || forgotten ? [] : { person, team };
  });
  return openHere(context, settings, { wishes: record.setup, guests });
});

/** A seat's moves, each with no more than that seat could see when it made it. */
function decisionsOf(record: MatchRecord, seat: number): Decision[] {
  return range(record.log.length).flatMap((round) => {
    const positions = positionsOf(record, round);
    return positions.flatMap((position, index) => {
      const move = positions[index + 1]?.history.at(-1);
      return move?.seat === seat
        ? { view: seatView(record.setup.rules, position, seat), move }
        : [];
    });
  });
}

const review = aboutRecord(async (context, record) => {
  const { reply, words } = context;
  const seat = seatNumber({ seats: record.players }, context.person.id);
  if (seat < 0) return reply.tell(words.records.notYours);
  await reply.think();
  const decisions = decisionsOf(record, seat);
  const verdict = await context.thinker.review(decisions);
  return reply.tell(
    verdict ? reviewMessage(words, record, decisions, verdict) : words.records.reviewBusy,
  );
});

const download = aboutRecord(async ({ reply, words }, record) => {
  const sent = await reply.tell({
    content: words.records.download,
    download: { name: `dominoes-${record.id}.json`, text: makeRecord(record) },
  });
  if (!sent.ok && sent.refusal.kind === 'no-uploads') await reply.tell(words.records.noUploads);
});

export const matchButtons = {
  scores,
  rematch,
  review,
  download,
  replay: aboutRecord(({ reply, words }, record) => reply.tell(replayMessage(words, record, 0, 0))),
  step: aboutRecord(({ reply, words }, record, [round, move]) =>
    reply.update(replayMessage(words, record, Number(round), Number(move))),
  ),
};
