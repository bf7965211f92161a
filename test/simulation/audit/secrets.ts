import { makeTile } from '../../../src/engine/tile.ts';
import type { Message } from '../../../src/playground/index.ts';
import { withoutAwaitedDoubles } from '../../support/scribe.ts';
import { has, isHand, tableIdOf } from '../buttons.ts';
import type { Scene } from '../scene.ts';
import type { Commits, Story } from './commits.ts';

const TILES = /\b(\d{1,2})\\?[|-](\d{1,2})\b/g;
/** Some games' rules name the double blank, whoever holds it. */
const IN_RULES = /Without 0-0|0-0 starts|holding 0-0|going out with 0-0/g;

/** A picture follows its text by a later edit, so the two can be of different moments. */
const partsOf = ({ content, buttons, attachments }: Message) => [
  { text: [content, ...buttons.map(({ label, custom_id }) => `${label} ${custom_id}`)].join(' ') },
  // The scribe's pictures are text too.
  ...attachments.map((picture) => ({
    text: `${picture.description} ${withoutAwaitedDoubles(`${picture.data}`)}`,
    picture,
  })),
];

type Part = { text: string; picture?: Message['attachments'][number] };

function tilesIn(text: string) {
  const spelt = new Set(text.match(TILES));
  return [...spelt].map((tile) => makeTile(...(tile.split(/\D+/).map(Number) as [number, number])));
}

/** The rounds that a message can be about: its picture must show a board that was committed. */
function roundsShown({ picture }: Part, { rounds }: Story) {
  if (!picture) return rounds;
  const scene = JSON.parse(`${picture.data}`);
  const board: { tile: string }[] = (scene.table ?? scene).board;
  return rounds.filter((round) => board.every(({ tile }, index) => round.board[index] === tile));
}

/** A hand's story names its round, and may tell the tiles that were laid in that round. */
const withoutPastMoves = (text: string, story?: Story) =>
  text.replace(/Round (\d+): .*?(?=Round \d+: |$)/gm, (told, number) => {
    const { over, board } = story?.rounds[number - 1] ?? {};
    return told.replace(TILES, (tile) => (over && board!.includes(tilesIn(tile)[0]!) ? '' : tile));
  });

const isLiveTable = (message: Message) => has(message, 'hand') && !has(message, 'next');

/** Checks each version of each message against what its reader may know. */
export function watchSecrets({ standIn, check }: Scene, { stories }: Commits) {
  /** The tile in each typed command, which its refusal may quote back. */
  const typed = new Map<string, string | undefined>();
  standIn.onDispatch(({ d }) => {
    const { id, data } = d as { id: string; data?: { options?: unknown } };
    if (data?.options) typed.set(id, tilesIn(JSON.stringify(data.options))[0]);
  });
  standIn.onMessage((message) => {
    if (!message.author.bot) return;
    for (const part of partsOf(message)) checkPart(message, part);
  });

  function checkPart(message: Message, part: Part) {
    const { text, picture } = part;
    const where = () => `Message ${message.id}: ${message.content}`;
    for (const hex of text.match(/\b[\da-f]{64}\b/g) ?? []) {
      const live = [...stories.values()].some(({ table }) => table.secret === hex && !table.ended);
      check(!live, 'no secret is shown before the end', where);
    }
    // How to play shows a round that is dealt from the rules alone.
    if (picture?.filename.startsWith('guide')) return;
    // The daily puzzle's tiles belong to no table.
    if (message.ephemeral && has(message, 'daily-move', 'daily-answer')) return;
    const isRefusal = message.ephemeral && !picture && !isHand(message);
    const quoted = isRefusal && typed.get(message.origin!.id);
    const named = stories.get(tableIdOf(message) ?? '');
    const told = withoutPastMoves(text.replace(IN_RULES, ''), named);
    const tiles = tilesIn(told).filter((tile) => tile !== quoted);
    if (tiles.length === 0) return;
    const candidates = named
      ? [named]
      : [...stories.values()].filter(({ table }) => table.channelId === message.channel.id);
    const rounds = candidates.flatMap((story) =>
      roundsShown(part, story).map((round) => ({ ...round, table: story.table })),
    );
    check(rounds.length > 0, 'only what is committed is shown', where);

    const isShowdown = picture?.filename.startsWith('showdown');
    const mayKnow = ({ table, board, held, owners, over }: (typeof rounds)[number]) => {
      if (isShowdown) return over || table.ended;
      // A result, a replay and the score sheet tell what was held in a round that is over.
      const wasDealt = (tile: string) =>
        board.includes(tile) || held.some((hand) => hand.has(tile));
      const tellsPast = !picture && !has(message, 'play') && !isLiveTable(message);
      if (tellsPast && (over || table.ended) && tiles.every(wasDealt)) return true;
      const own = message.ephemeral ? held[owners.indexOf(message.origin!.user.id)] : undefined;
      // The rules name the double that must be led.
      const isLead = (tile: string) =>
        /^(\d+)-\1$/.test(tile) && table.setup.rules.lead !== 'lot' && (board[0] ?? tile) === tile;
      return tiles.every((tile) => board.includes(tile) || own?.has(tile) || isLead(tile));
    };
    check(rounds.some(mayKnow), 'no hidden tile is shown', () => `${tiles} in ${where()}`);
  }
}
