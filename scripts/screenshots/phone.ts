import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from 'canvas';
import { pino } from 'pino';
import type { Locator, Page } from 'playwright-core';
import { sized } from '../../bench/smoke.ts';
import { runBot } from '../../src/cli/run.ts';
import { type StandIn, servePlayground } from '../../src/playground/index.ts';
import { launchBrowser } from '../../test/support/browser.ts';

const SCREEN = { width: 360, height: 800 };
const SCALE = 1.5;
const GAP = 18;
const PAUSE_MS = sized(800, 200);

export const MOVE = /^(\d+\|\d+( \+\d+)?|On .*|Draw)$/;

/** The playground's page, at a phone's size. */
export class Phone {
  readonly #page: Page;
  readonly moves: Locator;

  constructor(page: Page) {
    this.#page = page;
    this.moves = page.locator('button:enabled').filter({ hasText: MOVE });
  }

  button(name: string): Locator {
    return this.#page.getByRole('button', { name, exact: true }).last();
  }

  pause(ms = PAUSE_MS): Promise<void> {
    return this.#page.waitForTimeout(ms);
  }

  async press(name: string): Promise<void> {
    await this.button(name).click();
    await this.pause();
  }

  async type(line: string): Promise<void> {
    await this.#page.locator('#line').fill(`${line} `);
    await this.#page.locator('#line').press('Enter');
    await this.pause();
  }

  async open(channel: string): Promise<void> {
    await this.press('Channels');
    await this.#page.locator('nav button').getByText(channel, { exact: true }).click();
    await this.pause();
  }

  async takeTurn(): Promise<void> {
    for (; (await this.moves.count()) > 0; await this.pause()) await this.moves.first().click();
  }

  async shoot(): Promise<Buffer> {
    await this.#page.mouse.move(0, 0);
    await this.pause();
    return this.#page.screenshot();
  }
}

export type Story = (phone: Phone, standIn: StandIn) => Promise<Buffer[]>;

async function sideBySide(shots: readonly Buffer[]): Promise<Buffer> {
  const [width, height] = [SCREEN.width * SCALE, SCREEN.height * SCALE];
  const canvas = createCanvas(shots.length * (width + GAP) - GAP, height);
  for (const [index, shot] of shots.entries()) {
    canvas.getContext('2d').drawImage(await loadImage(shot), index * (width + GAP), 0);
  }
  return canvas.toBuffer('image/png');
}

/** Plays a story in a new playground, and writes its screens to one file. */
export async function record(story: Story, file: string): Promise<void> {
  const playground = await servePlayground({ port: 0, botName: 'Dominoes', rateLimits: false });
  const { url, apiUrl, token, standIn } = playground;
  const dataDir = await mkdtemp(join(tmpdir(), 'domino-screenshot-'));
  const config = { token, apiUrl, dataDir, redisUrl: undefined, shardCount: 1, shardIds: [0] };
  const running = await runBot(config, pino({ level: 'warn' }));
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: SCREEN, deviceScaleFactor: SCALE });
    await page.goto(url);
    await writeFile(file, await sideBySide(await story(new Phone(page), standIn)));
  } finally {
    await browser.close();
    await running.stop();
    await playground.close();
    await rm(dataDir, { recursive: true });
  }
}
