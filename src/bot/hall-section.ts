import type { Page } from '../base/paging.ts';
import type { Person } from '../base/person.ts';
import type { Message } from '../platform/delivery/index.ts';

/** Something that was won, as the hall lists it. */
export interface HallEntry {
  readonly label: string;
  readonly champions: readonly (Person | null)[];
  readonly detail: string | false;
  readonly cells: readonly string[];
  /** What the menu passes on to open it. */
  readonly value: string;
}

/** One tab of the hall of fame, for one scope and in one language. */
export interface HallSection {
  /** It is part of the buttons' ids. */
  readonly kind: string;
  readonly label: string;
  /** Shown in place of entries while there are none. */
  readonly empty: string;
  /** The headings of the entries' `cells`. */
  readonly columns: readonly string[];
  /** Newest first. */
  list(page: number): Promise<Page<HallEntry>>;
  /** A page of the entry with this `value`, or null if it is no longer kept. */
  open(value: string, page: number): Promise<EntryPage | null>;
}

/** The hall adds the buttons that turn the page and lead back. */
export interface EntryPage extends Pick<Message, 'content' | 'pictures'> {
  readonly page: Page<unknown>;
}
