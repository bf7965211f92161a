import { publicView } from '../../engine/index.ts';
import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { pagedMessage, textPages } from '../../platform/discord/index.ts';
import { lines } from '../../platform/discord/text.ts';
import { MATCH } from '../buttons.ts';
import { positionsOf } from '../model/positions.ts';
import { makeRecord } from '../model/record-file.ts';
import { askForRematch } from '../play/rematch.ts';
import { outcomeNote } from '../screens/outcome.ts';
import { resultMoreMessage } from '../screens/result.ts';
import { rosterOf } from '../screens/roster.ts';
import { sheetText } from '../screens/sheet.ts';
import type { OpeningContext } from '../services.ts';
import type { TableHandler } from './about.ts';
import { aboutRecord } from './about.ts';
import { openPanel, type PanelHandler } from './explain.ts';

const recordedScores: PanelHandler = aboutRecord(({ reply, words }, record, { table, page }) => {
  const roster = rosterOf(words, record.players);
  const sheet = sheetText(words, { ...record, rules: record.setup.rules }, roster);
  const pages = textPages(lines(sheet, outcomeNote(words, record, roster.quoted)));
  const idOf = (other: number): string => MATCH.scores({ table, page: other });
  const message = pagedMessage(words, pages, page ?? 1, idOf);
  return page === undefined ? reply.ephemeral(message) : reply.update(message);
});

const resultMore: TableHandler = aboutRecord(({ reply, words, addedTo }, record) => {
  const last = positionsOf(record, record.log.length - 1).at(-1);
  const view = last && publicView(record.setup.rules, last);
  return reply.ephemeral(resultMoreMessage(words, addedTo, record, view));
});

const download: TableHandler = aboutRecord(async ({ reply, words }, record) => {
  const sent = await reply.ephemeral({
    content: words.records.download,
    download: { name: `dominoes-${record.id}.json`, text: makeRecord(record) },
  });
  if (!sent.ok && sent.refusal.kind === 'no-uploads')
    await reply.ephemeral(words.records.noUploads);
});

export const matchHandlers: Binding<OpeningContext>[] = bind(MATCH, {
  resultMore,
  scores: openPanel('scores', recordedScores),
  rematch: aboutRecord((context, record) => askForRematch(context, record, 'here')),
  playAgain: aboutRecord((context, record) => askForRematch(context, record, 'here')),
  threadRematch: aboutRecord((context, record) => askForRematch(context, record, 'thread')),
  download,
});
