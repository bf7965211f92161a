import type { PresetName, SeatView } from '../../engine/index.ts';
import type { Row } from '../../platform/delivery/index.ts';
import type { Button } from '../../platform/discord/components.ts';
import { lines } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import type { MatchRecord } from '../model/record.ts';
import type { TableView } from '../model/view.ts';

/** The screens to which a feature can add, each with what the feature is told about it. */
interface Subjects {
  /** A line and buttons on the home screen. */
  home: [];
  /** Buttons under a refusal, for a game that needs nobody else. */
  wayOn: [];
  /** Buttons behind the home screen's `More`, outside servers. */
  chatHelp: [];
  /** Buttons under `How to play`. */
  guide: [];
  /** Buttons for someone who cannot open a public table here. */
  alone: [];
  /** Buttons for someone who has finished a lesson, with the game that it taught. */
  lessonEnd: [preset: PresetName | undefined];

  /** Buttons on a lobby, which has room for one. */
  lobby: [table: TableView];
  /** Text under the seats of a booked table, and buttons after its own. */
  seating: [table: TableView];
  /** Text and a row of buttons at the end of a table that has yet to deal. */
  waiting: [table: TableView];
  /** Buttons that open another table, after one has closed before its deal. */
  closed: [];
  /** Text in place of `reason`, which says why a booked table closed before its deal. */
  notDealt: [table: TableView, reason: string];
  /** Text and buttons on the public message of a match. */
  table: [table: TableView];
  /** Text above a hand, and buttons before its `More`. */
  hand: [table: TableView, view: SeatView];
  /** Text in place of the game's name in a table's or hand's `More`, and buttons. */
  more: [table: TableView];
  /** A private message, kept up to date, on where someone stands at a live table. No text: none. */
  place: [table: TableView, userId: string];
  /** Text for a table's entry in a numbered list, and a button for a reader who cannot join it. */
  listed: [table: TableView, number: number];
  /** Text in the question that is asked before a table closes. It is the table as it would end. */
  closing: [table: TableView];
  /** Text and the first buttons of a result. */
  result: [record: MatchRecord];
  /** Buttons behind a result's `More`. */
  resultMore: [record: MatchRecord];

  /** Buttons wherever a finished match is shown. */
  match: [matchId: string];
  /** Buttons under one position of a finished match. Rounds and moves count from 0. */
  position: [matchId: string, round: number, move: number];
}

interface Addition {
  readonly text?: string | false;
  readonly buttons?: readonly (Button | false)[];
  readonly rows?: readonly Row[];
}

/** What one feature adds to screens that are not its own. */
export type ScreenHooks = {
  readonly [Name in keyof Subjects]?: (words: Words, ...subject: Subjects[Name]) => Addition;
};

/** Gives all that is added to a screen, in the order of the list of features. */
export type AddedTo = <Name extends keyof Subjects>(
  screen: Name,
  words: Words,
  ...subject: Subjects[Name]
) => { readonly text: string; readonly buttons: readonly Button[]; readonly rows: readonly Row[] };

export const combineHooks =
  (hooks: readonly ScreenHooks[]): AddedTo =>
  (screen, words, ...subject) => {
    const additions = hooks.flatMap((each) => each[screen]?.(words, ...subject) ?? []);
    return {
      text: lines(...additions.map(({ text }) => text)),
      buttons: additions.flatMap(({ buttons = [] }) => buttons.filter((each) => each !== false)),
      rows: additions.flatMap(({ rows = [] }) => rows),
    };
  };
