import { paging } from '../../base/paging.ts';
import type { Message, Row } from '../../platform/delivery/index.ts';
import { type Button, button, row, rowsOf } from '../../platform/discord/components.ts';
import { pageLabel, pagingRows, type Request, userMenu } from '../../platform/discord/index.ts';
import { code, dotted, lines, small, title } from '../../platform/discord/text.ts';
import { RECORDS } from '../../records/index.ts';
import { HISTORY_DAYS } from '../../records/model/index.ts';
import type { AddedTo } from '../../table/screens/index.ts';
import type { Words } from '../../words/en/index.ts';
import type { Command } from '../options/command.ts';
import { commandId } from '../options/run.ts';
import { HOME, playButton } from './buttons.ts';

/** As many as fit across a phone in every language. */
const BUTTONS_A_ROW = 2;
const COMMANDS_A_PAGE = 7;

/** `own` are buttons for this reader alone, which a home that is posted for all does not have. */
export function homeMessage(words: Words, addedTo: AddedTo, own: readonly Button[] = []): Message {
  const { home, buttons } = words;
  const added = addedTo('home', words);
  const all = [
    playButton(words),
    ...added.buttons,
    button(home.myGames, HOME.myGames()),
    button(buttons.leaderboard, RECORDS.leaderboard()),
    button(buttons.more, HOME.homeMore()),
  ];
  return {
    content: lines(title(home.title), home.intro, added.text, small(home.tiles)),
    rows: [...rowsOf(all, BUTTONS_A_ROW), ...rowsOf(own)],
  };
}

/** The commands that have no button on the home screen, and what is stored about a player. */
export function moreMessage(
  request: Request,
  commands: readonly Command[],
  added: readonly Button[],
): Message {
  const { home, buttons } = request.words;
  const offered = commands.flatMap((command) =>
    command.subcommands.flatMap(({ name, more }) =>
      more && (more.isOffered?.(request) ?? true)
        ? {
            label: more.label(request.words),
            id: commandId(command.name, name, more.picks),
            isMenu: more.picks !== undefined,
          }
        : [],
    ),
  );
  const menus = offered
    .filter(({ isMenu }) => isMenu)
    .map(({ id, label }) => userMenu(id, { placeholder: label, most: 1 }));
  const all = [
    ...offered.filter(({ isMenu }) => !isMenu).map(({ label, id }) => button(label, id)),
    ...added,
    button(home.commands, HOME.commands({ page: 1 })),
    button(buttons.back, HOME.home()),
  ];
  return {
    content: lines(title(home.privacyTitle), small(home.privacy(HISTORY_DAYS))),
    rows: [...menus, ...rowsOf(all, 3)],
  };
}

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
      subcommands.map((sub) => `${code(`/${name} ${sub.name}`)} ${sub.describe(words)}`),
    );
  const before = about ? COMMANDS_A_PAGE : 0;
  const { offset, ...page } = paging(wanted, before + all.length, COMMANDS_A_PAGE);
  const first = offset - before;
  const shown: Message =
    about && first < 0 ? about : { content: lines(...all.slice(first, first + COMMANDS_A_PAGE)) };
  const rows: Row[] = [
    ...(shown.rows ?? []),
    ...pagingRows(words, page, (to) => HOME.commands({ page: to })),
    row(button(words.buttons.back, HOME.homeMore())),
  ];
  return {
    content: lines(title(dotted(words.home.commands, pageLabel(words, page))), shown.content),
    rows,
  };
}
