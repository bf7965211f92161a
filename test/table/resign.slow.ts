import { expect, test } from 'vitest';
import type { User } from '../../src/playground/index.ts';
import { verifyRecord } from '../../src/records/model/index.ts';
import { parseRecord } from '../../src/table/model/index.ts';
import { type Club, labels, openClub, readOut, tilesOn } from '../support/club.ts';

const ask = (club: Club, user: User) => club.more(user, club.hand(user), 'Resign');

async function resign(club: Club, user: User) {
  const question = await ask(club, user);
  await club.press(user, question, 'Confirm');
  return question.content;
}

test('a duel ends at once, and the result, history, replay and record say how', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  await club.deal('rules:block');
  await club.press(ana, await ask(club, ana), 'Cancel');
  expect(club.isOver()).toBe(false);
  await club.press(ana, club.hand(ana), 'Back');

  expect(await resign(club, ana)).toContain(
    'Resign? That ends this match now. Ben wins. Ana loses.',
  );
  expect(readOut(club.table())).toMatch(/## Ben wins\n.*Ana resigned\..*Won by resignation/s);
  expect((await club.type(ana, '/domino history')).content).toContain('**Resigned** (−');
  expect((await club.type(ben, '/domino history')).content).toContain('**Won by resignation** (+');
  expect(readOut(await club.press(ben, club.table(), 'Replay'))).toContain('wins by resignation');

  const { attachments } = await club.more(ben, club.table(), 'Download');
  const parsed = parseRecord(attachments[0]!.data.toString());
  if (!parsed.ok) throw new Error(parsed.refusal);
  const seat = parsed.value.players.findIndex(({ name }) => name === 'Ana');
  expect(verifyRecord(parsed.value)).toMatchObject({
    value: { winners: null, resigned: [seat], wonByResignation: [1 - seat] },
  });
  expect(verifyRecord({ ...parsed.value, wonByResignation: [seat] }).ok).toBe(false);
  expect(verifyRecord({ ...parsed.value, resigned: undefined }).ok).toBe(false);
});

test('whoever resigns loses even to an opponent who had left', async () => {
  const club = await openClub();
  await club.deal('rules:block');
  await club.type(club.ben, '/domino leave');
  expect(await resign(club, club.ana)).toContain('Ben wins. Ana loses.');
  expect(club.table().content).toContain('## Ben wins');
});

test('of three, the others play on, there is no way back, and a second resignation ends it', async () => {
  const club = await openClub();
  const { ana, ben, cleo } = club;
  await club.deal('rules:block', [ana, ben, cleo]);
  expect(await resign(club, ana)).toContain('you cannot come back. You take the loss.');
  expect(club.table().content).toContain('Ana resigned. A computer is playing for Ana.');
  expect(club.table().content).not.toContain('come back');
  for (const command of ['join', 'draw', 'end'])
    expect((await club.type(ana, `/domino ${command}`)).content).toContain('You resigned');
  const hand = await club.press(ana, club.table(), 'My hand');
  expect([hand.content.includes('You resigned.'), labels(hand)]).toEqual([true, []]);

  await resign(club, ben);
  expect(club.table().content).toMatch(/## Cleo wins\n.*(Ana and Ben|Ben and Ana) resigned\./s);
});

test('a partner is not made to resign too', async () => {
  const club = await openClub();
  const { ana, ben, cleo, dev } = club;
  await club.deal('rules:partnership', [ana, ben, cleo, dev]);
  await resign(club, ana);
  expect([club.isOver(), tilesOn(club.hand(cleo)).length]).toEqual([false, 7]);
  expect(await resign(club, cleo)).toMatch(/(Ben and Dev|Dev and Ben) win\./);
  expect(club.isOver()).toBe(true);
});

test('alone, the rival wins', async () => {
  const club = await openClub();
  await club.type(club.ana, '/domino solo');
  expect(await resign(club, club.ana)).toMatch(/ wins\. Ana loses\./);
  expect(club.handsOf(club.ana).map(({ content }) => content)).toEqual([
    expect.stringMatching(/ wins\n.*Ana resigned\./s),
  ]);
});

test('in a line, whoever resigns goes to the back', async () => {
  const club = await openClub();
  await club.deal('rules:block');
  await club.press(club.cleo, club.table(), /got next/);
  await resign(club, club.ana);
  expect(club.publicIn().at(-1)!.content).toMatch(/Next.*Ana/);
});
