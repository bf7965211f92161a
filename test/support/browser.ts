import { type Browser, chromium } from 'playwright-core';
import { needProgram } from './needs.ts';

/** Undefined where there is no browser to test in. */
export const browserPath = needProgram('chromium', 'chromium-browser', 'google-chrome');

/** Headless Chromium that makes no calls of its own. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: browserPath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
