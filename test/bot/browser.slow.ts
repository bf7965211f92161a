import { expect, onTestFinished, test } from 'vitest';
import { browserPath, launchBrowser } from '../support/browser.ts';
import { openClub } from '../support/club.ts';

test.skipIf(!browserPath)(
  'two people play a game on a phone, and a turn needs no scrolling',
  async () => {
    const club = await openClub({ bot: { painter: undefined } });
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    await page.goto(club.server.url);
    const button = (name) => page.getByRole('button', { name, exact: true }).last();
    const playAs = async (user) => {
      await button(`Play as ${user.name}`).click();
      await page.getByPlaceholder(`as ${user.name}`).waitFor();
    };
    const press = async (name, shows) => {
      await button(name).click();
      await club.standIn.until(shows);
      await club.settle();
    };

    await playAs(club.ana);
    await page.locator('#line').fill('/domino start');
    await page.locator('#line').press('Enter');
    await button('Join').waitFor();
    await playAs(club.ben);
    await press('Join', () => club.table().content.includes('- Ben'));
    await playAs(club.ana);
    await press('Deal', () => club.mover());

    for (const turn of [1, 2]) {
      const mover = club.mover()!;
      const tile = club.hand(mover).buttons.find(({ disabled }) => !disabled)!.label;
      await playAs(mover);
      if (turn === 2) {
        // Seven tiles and Draw: the fullest that an ordinary hand gets.
        await button('Draw').waitFor();
        const hand = page.locator('article').last();
        await page.waitForFunction(() => [...document.images].every((image) => image.complete));
        await page
          .locator('#scroller')
          .evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
        const [screen, text, last] = await Promise.all(
          [page.locator('#scroller'), hand.locator('.markdown'), button('Refresh')].map((part) =>
            part.boundingBox(),
          ),
        );
        expect(text!.y).toBeGreaterThanOrEqual(screen!.y);
        expect(last!.y + last!.height).toBeLessThanOrEqual(screen!.y + screen!.height);
        expect(await hand.locator('img').getAttribute('alt')).toMatch(/^Open ends: .*Your tiles: /);
      }
      const before = club.hand(mover);
      await press(tile, () => club.hand(mover) !== before);
    }

    await club.playOut();
    await button('More').click();
    await button('Leaderboard').click();
    await page.getByAltText(/^Leaderboard/).waitFor();
  },
);

test.skipIf(!browserPath)('no row of a big hand wraps, and its tiles stay in view', async () => {
  const club = await openClub({ bot: { painter: undefined } });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(club.server.url);
  await club.deal('rules:all-fives set:12 hand:17');
  await club.move(club.mover()!);
  await page.getByRole('button', { name: `Play as ${club.mover()!.name}` }).click();
  const hand = page.locator('article').filter({ hasText: 'Your turn' });
  await hand.locator('img').evaluate((image: HTMLImageElement) => image.decode());
  const rows = await hand
    .locator('.row')
    .evaluateAll((all) => all.map((row) => row.getBoundingClientRect().height));
  expect(rows.length).toBeGreaterThan(1);
  expect(new Set(rows)).toEqual(new Set([32]));
  const [screen, picture, last] = await Promise.all(
    [page.locator('#scroller'), hand.locator('img'), hand.locator('.row').last()].map((part) =>
      part.boundingBox(),
    ),
  );
  expect(last!.y + last!.height - picture!.y).toBeLessThanOrEqual(screen!.height);
});
