import { StandIn, serveStandIn, type View } from '../../src/playground/index.ts';
import { launchBrowser } from '../support/browser.ts';

export const SCREEN = { width: 360, height: 640 };

/** In pixels. */
export interface Layout {
  /** The area between the page's header and its composer, when scrolled to the end. */
  room: number;
  height: number;
  /** From the top of the text's last line to the end of the message. */
  fromLastLine: number;
}

// A string, since vitest would rewrite the `import` in a function.
const LAY_OUT = `async ({ view, now }) => {
  Date.now = () => now;
  await (await import('/view.js')).showView(view);
  const scroller = document.getElementById('scroller');
  scroller.scrollTop = scroller.scrollHeight;
  const message = document.querySelector('.message');
  const { height, bottom } = message.getBoundingClientRect();
  const text = message.querySelector('.markdown');
  const lastLine = text.getBoundingClientRect().bottom - parseFloat(getComputedStyle(text).lineHeight);
  const room = scroller.clientHeight - parseFloat(getComputedStyle(scroller).paddingBottom);
  return { room, height: Math.ceil(height), fromLastLine: Math.ceil(bottom - lastLine) };
}`;

/** The playground's page at a phone's size. Nobody is in its stand-in, so it shows only what it is given. */
export async function openPhone() {
  const server = await serveStandIn(new StandIn({ now: Date.now }));
  const browser = await launchBrowser();
  // The page's policy would refuse pictures that come as data URLs.
  const page = await browser.newPage({ viewport: SCREEN, bypassCSP: true });
  const response = await page.goto(server.url);
  if (!response?.ok()) throw new Error('The page is missing: run `npm run build:page`.');
  return {
    /** Shows a view of one message, as it looks at the time `now`. */
    show: (view: View, now: number) =>
      page.evaluate<Layout>(`(${LAY_OUT})(${JSON.stringify({ view, now })})`),
    /** A message that overflows is shown whole, on a screen that is taller by as much. */
    async shoot(path: string, { height, room }: Layout) {
      await page.setViewportSize({ ...SCREEN, height: SCREEN.height + Math.max(0, height - room) });
      await page.screenshot({ path });
      await page.setViewportSize(SCREEN);
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

export type Phone = Awaited<ReturnType<typeof openPhone>>;
