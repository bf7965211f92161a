import { typeLine } from './composer.ts';
import { look } from './connection.ts';
import { showFrame } from './frame.ts';
import type { Surroundings } from './markdown.ts';
import type { View } from './protocol.ts';
import { showMessages } from './timeline.ts';

function surroundings({ me, bot, people, roles, channels }: View): Surroundings {
  return {
    locale: me.locale,
    userName: (id) => [bot, ...people, ...roles].find((one) => one.id === id)?.name,
    channelName: (id) => channels.find((one) => one.id === id)?.name,
    openChannel: (channel) => look({ channel }),
    typeLine,
  };
}

export async function showView(view: View): Promise<void> {
  await showMessages(view, surroundings(view));
  showFrame(view);
}
