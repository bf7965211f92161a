import type { Story } from './phone.ts';

const SHOWN_TURN = 8;

/** A lobby, a hand and the end of a round. */
export const match: Story = async (phone) => {
  await phone.type('/domino start rules:all-fives');
  await phone.press('Play as Ben');
  await phone.press('Join');
  await phone.press('Play as Ana');
  const shots = [await phone.shoot()];
  await phone.press('Deal');
  for (let turn = 0; !(await phone.button('Next round').isVisible()); turn++) {
    await phone.press(turn % 2 === 0 ? 'Play as Ana' : 'Play as Ben');
    if (turn === SHOWN_TURN) shots.push(await phone.shoot());
    await phone.takeTurn();
  }
  return [...shots, await phone.shoot()];
};
