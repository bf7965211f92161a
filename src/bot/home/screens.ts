import { paging } from '../../base/paging.ts';
import type { Message, Row } from '../../platform/delivery/index.ts';
import { type Button, button, row, rowsOf } from '../../platform/discord/components.ts';
import { pageLabel, pagingButtons, type Request } from '../../platform/discord/index.ts';
import { code, dotted, lines, small, title } from '../../platform/discord/text.ts';
import { RECORDS } from '../../records/index.ts';
import { HISTORY_DAYS } from '../../records/model/index.ts';
import type { AddedTo } from '../../table/screens/index.ts';
import type { Words } from '../../words/en/index.ts';
import type { Command } from '../options/command.ts';
import { commandId } from '../options/run.ts';
import { forgetMeButton, HOME, playButton } from './buttons.ts';
import { type HostLinks, linksLine } from './links.ts';

/** As many as fit across a phone in every language. */
const BUTTONS_A_ROW = 2;
const COMMANDS_A_PAGE = 7;

/** `own` are buttons for this reader alone, which a home that is posted for all does not have. */
export function homeMessage(
  words: Words,
  addedTo: AddedTo,
  links: HostLinks,
  own: readonly Button[] = [],
): Message {
  const { home, buttons } = words;
  const added = addedTo('home', words);
  // A phone has no room for both.
  const footnote = linksLine(words, links) || small(home.tiles);
  const all = [
    playButton(words),
    ...added.buttons,
    button(home.myGames, HOME.myGames()),
    button(buttons.leaderboard, RECORDS.leaderboard()),
    button(buttons.more, HOME.homeMore()),
  ];
  return {
    content: lines(title(home.title), home.intro, added.text, footnote),
    rows: [...rowsOf(all, BUTTONS_A_ROW), ...rowsOf(own)],
  };
}

/** The commands that have no button on the home screen. */
export function moreMessage(
  request: Request,
  commands: readonly Command[],
  added: readonly Button[],
): Message {
  const { home, buttons } = request.words;
  const offered = commands.flatMap((command) =>
    command.subcommands.flatMap(({ name, more }) =>
      more && (more.isOffered?.(request) ?? true)
        ? button(more.label(request.words), more.opens ?? commandId(command.name, name))
        : [],
    ),
  );
  const all = [
    ...offered,
    ...added,
    button(home.commands, HOME.commands({ page: 1 })),
    button(home.privacyTitle, HOME.privacy()),
    button(buttons.back, HOME.home()),
  ];
  return {
    content: lines(title(buttons.more), home.more),
    rows: rowsOf(all),
  };
}

export const privacyMessage = (words: Words, links: HostLinks): Message => ({
  content: lines(
    title(words.home.privacyTitle),
    words.home.privacy(HISTORY_DAYS),
    linksLine(words, links),
  ),
  rows: [row(forgetMeButton(words), button(words.buttons.back, HOME.homeMore()))],
});

/** A page of the players' commands. `about` goes before them, as a page of its own. */
export function commandsMessage(
  words: Words,
  commands: readonly Command[],
  wanted: number,
  about?: Message,
): Message {
  const all = commands
    .filter(({ forManagers }) => !forManagers)
    .flatMap(({ name, subcommands }) =>
      subcommands.map((sub) => lines(code(`/${name} ${sub.name}`), small(sub.describe(words)))),
    );
  const before = about ? COMMANDS_A_PAGE : 0;
  const { offset, ...page } = paging(wanted, before + all.length, COMMANDS_A_PAGE);
  const first = offset - before;
  const shown: Message =
    about && first < 0 ? about : { content: lines(...all.slice(first, first + COMMANDS_A_PAGE)) };
  const rows: Row[] = [
    ...(shown.rows ?? []),
    row(
      ...pagingButtons(words, page, (to) => HOME.commands({ page: to })),
      button(words.buttons.back, HOME.homeMore()),
    ),
  ];
  return {
    content: lines(title(dotted(words.home.commands, pageLabel(words, page))), shown.content),
    rows,
  };
}
