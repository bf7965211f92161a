import { and } from './grammar.ts';

export const check = {
  command: 'Test how well the bot and Discord work together here',
  title: 'Discord check',
  intro: 'This takes about a minute. It tries what the bot relies on, and deletes what it posts.',
  buttons: {
    go: 'Go',
    skip: 'Skip',
    stop: 'Finish',
    yes: 'Yes',
    no: 'No',
    missed: 'Not sure',
    remove: 'Remove',
  },
  steps: {
    picture: 'First I put a picture on this message, and then replace it.',
    dismissed:
      'Next I send you a second private message. Dismiss it within 6 seconds, by the link below it; I then edit it.',
    deleted: 'Next I delete this message and carry on in a new one.',
    channel:
      'Next I post a few test messages in this channel and open a thread. Others can see them for a few seconds.',
    mention:
      'Last, I mention you in this channel for 6 seconds. Switch to another channel as soon as you have pressed, and look out for a badge, a sound or a banner.',
    followUps: 'Next I send you five private messages, and delete them.',
    guest:
      'Next I post a message for someone here who has not added the app. Ask them to press its button.',
  },
  pressRemove: 'This is a test. If you have not added this app, please press the button.',
  running: 'Testing…',
  ifStuck: 'If this has not changed after 20 seconds, press again or skip the step.',
  dismissMe: 'Dismiss this message now.',
  stillHere: 'This is the edited message. If you dismissed it, you should not be seeing it.',
  temporary: 'This is a test message from a moderator’s check. It is deleted in a few seconds.',
  /** Yes means that the assumption holds. */
  questions: {
    'guest-press': 'Did the message disappear when they pressed its button?',
    'replace-picture': 'Do you see exactly one picture here, with a large 6|6?',
    'edit-dismissed': 'Did the dismissed message stay away?',
    'deleted-header':
      'Is there a line above this message which says that the original was deleted?',
    mention: 'Did the mention notify you?',
  },
  /** For the report: what players meet where an assumption fails. */
  otherwise: {
    'first-response': 'Presses fail after 3 s. Check the host’s connection.',
    upload: 'Pictures come late or not at all. Buttons still work.',
    'replace-picture': 'Hands describe their picture in words, or show an old one.',
    'edit-dismissed': 'Players get a lost hand back with `/domino hand`.',
    'follow-up-deleted': 'A hand may not come by itself. `/domino hand` fetches it.',
    'deleted-header': 'This affects only looks.',
    'public-follow-up': 'Tables need the permission to send messages.',
    'nonce-upload': 'After a timeout, a table may briefly show twice.',
    thread: 'Start games with `thread:False`.',
    mention: 'Reminders are silent. Check your notification settings.',
    'user-command': 'Restart the bot.',
    'user-select': 'Private tables get no guests.',
    'five-follow-ups': 'Hands and reminders may not come by themselves.',
    'guest-press': 'Every player must add the app.',
    'keep-picture': 'The picture blinks at each move.',
  },
  verdicts: {
    passed: 'Everything works here.',
    partly: (tried: number, all: number): string =>
      `No test failed: ${tried} of ${all} were tried.`,
    failed: (failed: number, tried: number): string => `${failed} of ${tried} tests failed.`,
  },
  lacks: (permissions: readonly string[]): string =>
    `Give me ${and(permissions)} here, and check again.`,
  forBugReport: 'For a bug report, copy this:',
};
