import { expect, test } from 'vitest';
import { openClub } from '../support/club.ts';
import { screensIn, sources, watchKinds } from './kinds.ts';

test('a screen is found however its function is written', () => {
  const source = `
    function plain(): Message {}
    export const arrow = (): Message | undefined => undefined;
    class Pages { async method(): Promise<Message> {} }
    const hooks = { property: (): false | Message => false };
    const text = (message: Message): string => '';
    const token = (): MessageToken => ({});
    interface Declared { only(): Message }`;
  expect(screensIn(source)).toEqual(['plain', 'arrow', 'method', 'property']);
});

test('a screen, button or command is unseen until it is reached, and so is a new screen', async () => {
  const kinds = await watchKinds();
  const club = await openClub();
  kinds.listenTo(club.standIn);
  await club.press(club.ana, await club.type(club.ana, '/domino learn'), 'All lessons');

  const added = 'src/features/learn/screens/new.ts';
  const unseen = await kinds.unseen(sources().set(added, 'const shown = (): Message => ({});'));
  expect(unseen.filter((line) => line.includes('learn'))).toEqual([
    'src/features/learn/buttons.ts: button learn',
    'src/features/learn/buttons.ts: button lesson',
    'src/features/learn/screens/ending.ts: screen endingMessage',
    `${added}: screen shown`,
  ]);
  expect(unseen).toContain('commands: command domino daily');
});
