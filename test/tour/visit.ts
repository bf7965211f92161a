import { type Message, type User, type View, viewFrom } from '../../src/playground/index.ts';
import type { Words } from '../../src/words/en/index.ts';
import { openClub, tilesOn } from '../support/club.ts';
import type { Kinds } from './kinds.ts';
import type { Layout } from './phone.ts';
import { deferredPainter } from './pictures.ts';
import type { Scene } from './scene.ts';

const NICKNAMES = {
  ana: 'Anastasia Wood',
  ben: 'Benjamin_Mendez',
  cleo: 'Cleopatra1987',
  dev: 'Devon Williams',
  mo: 'Mohammed Amari',
};

const MOST_TILES_THAT_FIT = 10;

/** One message as its reader saw it. */
export interface Sight {
  message: Message;
  view: View;
  now: number;
}

const isFollowedByPicture = (before: Message | undefined, after: Message): boolean =>
  before?.content.startsWith(after.content) === true &&
  before.attachments[0]?.id !== after.attachments[0]?.id;

/** Plays a scene in a language. Gives each distinct message, with its real picture. */
export async function visit(scene: Scene, words: Words, kinds: Kinds): Promise<Sight[]> {
  const { play, options } = typeof scene === 'function' ? { play: scene, options: {} } : scene;
  const { painter, urlOf } = deferredPainter();
  const club = await openClub({ ...options, bot: { painter, ...options.bot } });
  const { standIn, clock } = club;
  kinds.listenTo(standIn);
  for (const user of standIn.users) user.locale = words.locales[0]!;
  for (const [name, nick] of Object.entries(NICKNAMES)) Object.assign(club[name], { nick });

  const sights = new Map<string, Sight>();
  const latest = new Map<string, string>();
  standIn.onMessage((message) => {
    if (!message.author.bot || message.loading) return;
    const { channel, origin } = message;
    const user = (origin?.user ?? standIn.users.find((one) => one.canOpen(channel))) as User;
    const whole = user && viewFrom(standIn, { user, channel }, true);
    const shown = whole?.messages.find(({ id }) => id === message.id);
    if (!shown) return;
    if (message.content.includes(words.notes.pictureComing)) return;
    const key = JSON.stringify([
      message.content,
      shown.rows.map((row) => row.map((control) => ({ ...control, customId: '' }))),
      message.attachments.map(({ data }) => data.toString()),
      message.ephemeral,
    ]);
    // Text that goes ahead of its picture is measured when that has come.
    const before = latest.get(message.id) ?? '';
    if (isFollowedByPicture(sights.get(before)?.message, message)) sights.delete(before);
    latest.set(message.id, key);
    sights.set(key, { message, view: { ...whole, messages: [shown] }, now: clock.now() });
  });
  await play(club, words);

  const seen = [...sights.values()];
  for (const { message, view } of seen) {
    for (const [index, file] of view.messages[0]!.files.entries()) {
      if (file.picture) Object.assign(file, { url: await urlOf(message.attachments[index]!.data) });
    }
  }
  return seen;
}

function tilesHeld(message: Message): number {
  const listed = message.selects.flatMap((menu) => ('options' in menu ? menu.options : []));
  return tilesOn(message).length + listed.filter(({ label }) => /^\d+\|\d+/.test(label)).length;
}

/** How many pixels of what must show are cut off. */
export function overflow({ message }: Sight, { room, height, fromLastLine }: Layout): number {
  const needed = tilesHeld(message) > MOST_TILES_THAT_FIT ? fromLastLine : height;
  return Math.max(0, needed - room);
}
