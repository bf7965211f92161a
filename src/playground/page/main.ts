import { typeLine } from './composer.ts';
import { connect, look } from './connection.ts';
import { showFrame, showStatus } from './frame.ts';
import type { Surroundings } from './markdown.ts';
import type { View } from './protocol.ts';
import { showMessages } from './timeline.ts';
import { tick } from './timestamps.ts';

function surroundings({ me, bot, people, roles, channels }: View): Surroundings {
  return {
    locale: me.locale,
    userName: (id) => [bot, ...people, ...roles].find((one) => one.id === id)?.name,
    channelName: (id) => channels.find((one) => one.id === id)?.name,
    openChannel: (channel) => look({ channel }),
    typeLine,
  };
}

let latest: View | undefined;
let drawing = Promise.resolve();

/** Draws one view at a time, skipping those that were overtaken while they waited. */
function draw(view: View): void {
  latest = view;
  drawing = drawing
    .then(async () => {
      if (view !== latest) return;
      await showMessages(view, surroundings(view));
      showFrame(view);
    })
    .catch(reportError);
}

connect(draw, () =>
  showStatus('The playground has stopped. This page reconnects when it is back.'),
);
setInterval(tick, 1_000);
