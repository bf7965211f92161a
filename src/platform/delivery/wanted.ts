import { createHash } from 'node:crypto';
import { type Message, withPictureNote } from './message.ts';
import { MAIN, type Screen, type Screens, type Viewer } from './screen.ts';
import { exists, type SentMessages, type Slot, slotOf } from './sent-messages.ts';
import { inWords, type UploadBans } from './upload-bans.ts';

/** The fingerprint of having no picture. */
export const NO_PICTURE = '';

/** A screen, with the fingerprints that a slot has once it shows it. */
export interface Wanted extends Screen {
  readonly text: string;
  readonly picture: string;
  readonly mode?: Slot['mode'];
}

const fingerprint = (value: unknown): string =>
  createHash('sha1').update(JSON.stringify(value)).digest('base64url').slice(0, 12);

/** The fingerprint of a screen's text while it says that the picture is on its way. */
export const notedText = ({ text }: Wanted): string => `${text}+note`;

/** A message that is posted again notifies nobody, or whoever can move it could mention people at will. */
export function forPosting({ message, notice }: Wanted, { messageId, lostId }: Slot): Message {
  const isRepeat = notice === undefined && (messageId ?? lostId) !== undefined;
  return isRepeat ? { ...message, notifies: undefined } : message;
}

/** Works out what each slot should show. Each screen is built once, however often it is asked for. */
export class WantedScreens {
  readonly screens: Screens;
  readonly #bans: UploadBans;
  readonly #built = new Map<string, Wanted | null>();

  constructor(screens: Screens, bans: UploadBans) {
    this.screens = screens;
    this.#bans = bans;
  }

  /** For a slot's reader as the record knows them. */
  inSlot(messages: SentMessages, name: string): Wanted | null {
    const { locale, mode } = slotOf(messages, name);
    const viewer = { locale, lacks: messages.lacks };
    const inMode = mode && this.forViewer(name, { ...viewer, mode: mode.value });
    const wanted =
      inMode && inMode.mode?.over === mode.over ? inMode : this.forViewer(name, viewer);
    if (wanted?.afterMain === undefined) return wanted;
    const main = slotOf(messages, MAIN);
    if (!exists(main) || main.text.fingerprint !== this.inSlot(messages, MAIN)?.text) return wanted;
    const { afterMain: message, ...screen } = wanted;
    return message && withFingerprints({ ...screen, message }, false);
  }

  /** Whether a private message is about to give way to the main one. */
  awaitsMain(messages: SentMessages): boolean {
    return Object.keys(messages.slots).some(
      (name) => this.inSlot(messages, name)?.afterMain !== undefined,
    );
  }

  forViewer(name: string, { locale, mode, lacks }: Viewer<unknown>): Wanted | null {
    const plain = this.#build(name, { locale, lacks });
    const inMode = plain && mode !== undefined && this.#build(name, { locale, lacks, mode });
    if (!inMode) return plain;
    return { ...inMode, mode: { value: mode, over: inMode.modeKey ?? plain.text } };
  }

  /** A screen whose text goes out ahead of its picture, and says so. */
  aheadOfPicture(wanted: Wanted, locale: string | undefined): Wanted {
    const message = withPictureNote(wanted.message, this.screens.pictureNote(locale));
    return { ...wanted, message, text: notedText(wanted) };
  }

  #build(name: string, viewer: Viewer<unknown>): Wanted | null {
    const isBanned = this.#bans.has(this.screens, this.screens.publicSlots.includes(name));
    const key = JSON.stringify([name, viewer, isBanned]);
    const known = this.#built.get(key);
    if (known !== undefined) return known;
    const screen = this.screens.screen(name, viewer);
    const wanted = screen && withFingerprints(screen, isBanned);
    this.#built.set(key, wanted);
    return wanted;
  }
}

function withFingerprints(screen: Screen, isBanned: boolean): Wanted {
  const message = isBanned ? inWords(screen.message) : screen.message;
  const { pictures = [], ...text } = message;
  const picture = pictures.length > 0 ? fingerprint(pictures) : NO_PICTURE;
  return { ...screen, message, text: fingerprint(text), picture };
}
