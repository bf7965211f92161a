import { connect } from './connection.ts';
import { showStatus } from './frame.ts';
import type { View } from './protocol.ts';
import { tick } from './timestamps.ts';
import { showView } from './view.ts';

let latest: View | undefined;
let drawing = Promise.resolve();

/** Draws one view at a time, skipping those that were overtaken while they waited. */
function draw(view: View): void {
  latest = view;
  drawing = drawing
    .then(async () => {
      if (view === latest) await showView(view);
    })
    .catch(reportError);
}

connect(draw, () =>
  showStatus('The playground has stopped. This page reconnects when it is back.'),
);
setInterval(tick, 1_000);
