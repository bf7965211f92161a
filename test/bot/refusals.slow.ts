import { describe, expect, test } from 'vitest';
import { en } from '../../src/words/en/index.ts';
import { inChat } from '../../src/words/in-chat.ts';
import { LANGUAGES } from '../../src/words/languages.ts';
import { type Club, labels, openClub, tilesOn } from '../support/club.ts';

/** Each text with its path. That of a function is its source. */
const textsIn = (texts: unknown, path = ''): [string, string][] =>
  texts && typeof texts === 'object'
    ? Object.entries(texts).flatMap(([key, value]) => textsIn(value, `${path}.${key}`))
    : [[path, String(texts)]];

const REFUSAL =
  /refusals|cannotAnswer|\.(no[A-Z]\w+|nothing\w+|never\w+|too[A-Z]\w+|elsewhere|otherBot|theirsAreOff|self|needsBot|editor\.dealt)$/;

/** These say that the command is a moderator's, or answer one who has just typed its like. */
const FOR_MODERATORS = ['.refusals.damaged', '.admin.tooManyUnlisted'];

test.each(LANGUAGES)('no refusal in $language names a command, in a server or a chat', (words) => {
  for (const spoken of [words, inChat(words)]) {
    const refusals = textsIn(spoken).filter(([path]) => REFUSAL.test(path));
    expect(refusals.length).toBeGreaterThan(100);
    const naming = refusals.filter(([, text]) => text.includes('/domino')).map(([path]) => path);
    expect(naming.filter((path) => !FOR_MODERATORS.includes(path))).toEqual([]);
  }
});

/** In a chat, these are never shown, answer a typed command, or say whose command it is. */
const NOT_FOR_GUESTS =
  /^\.(admin\.|blocks\.(done|full)|tournament\.settings|check\.|championRole\.|seasons\.missed|play\.lacks|games\.unknown|queue\.askToLeave|refusals\.damaged)/;

test.each(LANGUAGES)(
  'in $language a guest is sent to no command without being told that it needs the app',
  (words) => {
    const naming = textsIn(inChat(words)).filter(([, text]) => text.includes('/domino'));
    const left = naming.filter(
      ([path]) => !NOT_FOR_GUESTS.test(path) && !path.includes('.instead.'),
    );
    expect(left).toEqual([['.notes.soloEnded', expect.stringMatching(/\bapp\b/i)]]);
  },
);

/** Each brings Cleo into a situation, and gives all that she should then be offered. */
const SITUATIONS: Record<string, [(club: Club) => Promise<unknown>, string[]]> = {
  'an empty channel': [async () => {}, ['Play', 'Solo']],
  'an open lobby': [
    (club) => club.type(club.ana, '/domino start'),
    ['Join', 'Play in a thread', 'Solo'],
  ],
  'a private lobby': [
    (club) => club.type(club.ana, '/domino start private:True'),
    ['Play in a thread', 'Solo'],
  ],
  'a match of others': [(club) => club.deal(), ['Play in a thread', 'Solo']],
  'a match of others, where the bot may open no thread': [
    async (club) => {
      club.standIn.denyBot(club.channel, 'CreatePublicThreads');
      await club.deal();
    },
    ['Solo'],
  ],
  'a channel that is not for games': [
    (club) => {
      const { id } = club.standIn.addChannel({ name: 'lounge' });
      return club.type(club.mo, `/domino-admin channels add:<#${id}>`);
    },
    ['Solo'],
  ],
};

const TYPED = [
  'hand',
  'draw',
  'play tile:6-6',
  'auto',
  'leave',
  'deal',
  'games',
  'history',
  'stats',
];

describe.each(Object.entries(SITUATIONS))('in %s', (_, [arrange, offered]) => {
  test('every refused command offers the same ways on', async () => {
    const club = await openClub();
    await arrange(club);
    for (const line of TYPED) {
      await club.wait(1000);
      expect(labels(await club.type(club.cleo, `/domino ${line}`)), line).toEqual(offered);
    }
  });

  test.each(offered)('%s then works', async (label) => {
    const club = await openClub();
    const { cleo } = club;
    await arrange(club);
    const answer = await club.press(cleo, await club.type(cleo, '/domino hand'), label);
    if (label === 'Solo') expect(tilesOn(answer)).not.toEqual([]);
    else expect((await club.type(cleo, '/domino games')).content).toContain('in the lobby');
  });
});

test('a command in the wrong place points to the thread with one’s own game', async () => {
  const club = await openClub();
  const { ana, ben, cleo } = club;
  const [link] = /<#\d+>/.exec((await club.type(ana, '/domino start thread:True')).content)!;
  const expectPointed = async () => {
    for (const line of ['hand', 'draw', 'deal', 'leave']) {
      await club.wait(1000);
      const { content } = await club.type(ana, `/domino ${line}`);
      expect(content, line).toContain(`Your table is in ${link}.`);
    }
  };
  await expectPointed();
  await club.deal('', [ben, cleo]);
  await expectPointed();
});

test('someone alone in a lobby is offered a solo game', async () => {
  const club = await openClub();
  await club.type(club.ana, '/domino start');
  const refusal = await club.type(club.ana, '/domino deal');
  expect(refusal.content).toBe(en.refusals.plain['too-few-players']);
  expect(tilesOn(await club.press(club.ana, refusal, 'Solo'))).not.toEqual([]);
});

test('a guest who is refused gets buttons, which work without the app', async () => {
  const club = await openClub({ userInstalls: true });
  const { ana, ben, cleo, standIn } = club;
  const group = standIn.addDm([ana, ben, cleo]);
  await club.deal('', [ana, ben], group);
  const refusal = await club.press(cleo, club.table(group), 'My hand');
  expect([refusal.content, labels(refusal)]).toEqual([en.refusals.plain['not-seated'], ['Solo']]);
  expect(tilesOn(await club.press(cleo, refusal, 'Solo'))).not.toEqual([]);
});
