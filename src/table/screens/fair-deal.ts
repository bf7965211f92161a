import { hashOf } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { button, row } from '../../platform/discord/components.ts';
import { bold, code, lines, quoted, sentences, small, title } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { MATCH } from '../buttons.ts';
import type { MatchRecord } from '../model/record.ts';
import type { TableView } from '../model/view.ts';

/** Until the match is over, only the commitment to the secret. */
export const commitmentText = ({ buttons, fair }: Words, { dealHash }: TableView): string =>
  lines(title(buttons.fairDeal), fair.sealed, bold(fair.fingerprint), code(dealHash), fair.later);

/** Afterwards the secret too, and the way to check the deals against it. */
export const proofMessage = (
  { buttons, fair, play }: Words,
  { id, seed }: MatchRecord,
): Message => ({
  content: lines(
    title(buttons.fairDeal),
    fair.opened,
    small(`${bold(fair.fingerprint)} ${code(hashOf(seed.secret))}`),
    small(`${bold(fair.key)} ${code(seed.secret)}`),
    seed.cut && small(play.cut(quoted(seed.cut))),
    small(sentences(fair.unproven, fair.check(code('domino verify')))),
  ),
  rows: [row(button(buttons.download, MATCH.download({ table: id })))],
});
