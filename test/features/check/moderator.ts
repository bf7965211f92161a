import { setImmediate as nextTurn } from 'node:timers/promises';
import { WAITS } from '../../../src/features/check/calls.ts';
import type { Club } from '../../support/club.ts';

/** Mo runs `/domino-admin check`, does as it says, and answers by what is on the screen. */
export function moderatorAt(club: Club) {
  const { mo, channel, standIn, clock } = club;
  const verbsOn = (message) => message.buttons.map(({ custom_id }) => custom_id.split(':')[1]);
  const screen = () => mo.sees(channel).filter(({ ephemeral }) => ephemeral);
  const current = () => screen().findLast(({ content }) => content.startsWith('**'))!;
  const start = (verb) =>
    mo.press(current(), current().buttons[verbsOn(current()).indexOf(verb)].custom_id);

  /** Waits for the bot, letting the check's pauses pass. Calls take no time on this clock. */
  async function finish(interaction) {
    await interaction.answered;
    let isIdle = false;
    const idle = club.settle().then(() => {
      isIdle = true;
    });
    while (!isIdle) {
      const extra = screen().find(({ content }) => content.startsWith('Dismiss this'));
      if (extra) mo.dismiss(extra);
      const pause = pauses.shift();
      if (pause) clock.advance(pause);
      await nextTurn();
    }
    await idle;
  }

  const pauses: number[] = [];
  const after = clock.after;
  clock.after = (ms, task) => {
    if (Object.values(WAITS).includes(ms)) pauses.push(ms);
    return after(ms, task);
  };

  const truth = (message) =>
    ({
      1: message.attachments.map(({ description }) => description).join() === '6|6',
      2: screen().length === 1,
      3: mo.seesDeletedHeader(message),
      5: mo.notifications.length > 0,
    })[/(\d)\/\d/.exec(message.content)![1]];

  const moderator = {
    current,
    start,
    finish,
    open: () => club.type(mo, '/domino-admin check'),
    press: (verb) => finish(start(verb)),
    /** One press: the next step, or the answer to a question. */
    next() {
      if (verbsOn(current()).includes('go')) return moderator.press('go');
      return moderator.press(truth(current()) ? 'yes' : 'no');
    },
    /** Gives the outcome of each line of the block for a bug report. */
    async runToEnd() {
      while (current().buttons.length > 0) await moderator.next();
      const lines = [...current().content.matchAll(/^([a-z-]+) +([a-z-]+)/gm)];
      return Object.fromEntries(lines.map(([, name, outcome]) => [name, outcome]));
    },
    leftovers: () => [
      ...club.publicIn(channel).map(({ content }) => content),
      ...standIn
        .threadsOf(channel)
        .flatMap((thread) =>
          thread.thread?.archived && thread.posts.size === 0 ? [] : [thread.name],
        ),
    ],
  };
  return moderator;
}
