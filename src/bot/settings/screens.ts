import type { Message, Row } from '../../platform/delivery/index.ts';
import { arg, declareButtons } from '../../platform/discord/buttons.ts';
import { type Button, button, menu, row, rowsOf } from '../../platform/discord/components.ts';
import { bold, lines, title } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import type { BotContext, CommandContext } from '../feature.ts';
import type { Panel, PanelIds } from '../options/command.ts';
import { commandId } from '../options/run.ts';

export const SETTINGS = declareButtons({
  serverSettings: {},
  /** The panel's menu gives the setting as its value, and a page's menu the part. `menu` keeps ids distinct. */
  serverSetting: { name: arg.text.optional(), menu: arg.whole.optional() },
});

export const settingsButton = ({ admin }: Words): Button =>
  button(admin.open, commandId('domino-admin', 'show'));

const idsOf = (name: string): PanelIds => ({
  set: (option, value) => commandId('domino-admin', name, option, value),
  part: (menu) => SETTINGS.serverSetting({ name, menu }),
});

/** The settings among the commands, in their order. */
export const panelsIn = ({ commands }: BotContext): (Panel & { name: string })[] =>
  commands
    .flatMap(({ subcommands }) => subcommands)
    .flatMap(({ name, panel }) => (panel ? { name, ...panel } : []));

export async function panelMessage(context: BotContext): Promise<Message> {
  const { words } = context;
  const panels = panelsIn(context);
  const told = panels.map(async ({ name, label, view }) => {
    const { value, hasProblem } = await view(context, idsOf(name));
    return `${bold(`${label(words)}:`)} ${value}${hasProblem ? ' ⚠️' : ''}`;
  });
  const choices = panels.map(({ name, label }) => ({ label: label(words), value: name }));
  return {
    content: lines(title(words.admin.title), ...(await Promise.all(told))),
    rows: [menu(SETTINGS.serverSetting(), choices, words.admin.choose)],
  };
}

/** A refusal takes the place of the page's text, so that both need not fit. */
export async function settingPage(
  context: CommandContext,
  name: string,
  { label, view }: Panel,
  { part, refusal }: { readonly part?: string; readonly refusal?: string },
): Promise<Message> {
  const { words } = context;
  const { text, rows, besideBack = false } = await view(context, idsOf(name), part);
  const back = part ? SETTINGS.serverSetting({ name }) : SETTINGS.serverSettings();
  return {
    content: lines(title(label(words)), refusal ? `⚠️ ${refusal}` : text),
    rows: [...rows, row(besideBack, button(words.buttons.back, back))],
  };
}

/** A button for each value of a setting, with the present one lit. */
export const choiceRows = (
  choices: readonly (readonly [label: string, id: string, isPresent: boolean])[],
): Row[] =>
  rowsOf(
    choices.map(([label, id, isPresent]) =>
      button(label, id, { style: isPresent ? 'main' : 'grey' }),
    ),
    3,
  );
