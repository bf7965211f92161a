import type { Words } from '../en/index.ts';

export const blocks: Words['blocks'] = {
  byHost: {
    user: 'Wer diesen Bot betreibt, hat dich gesperrt. Deine Daten kannst du weiterhin löschen.',
    server:
      'Wer diesen Bot betreibt, hat diesen Server gesperrt. Deine Daten kannst du weiterhin löschen.',
  },
  noSeat: {
    host: (who) => `${who} ist für diesen Bot gesperrt und kann nicht mitspielen.`,
    moderator: (who) => `Die Moderation hat ${who} für die Tische dieses Servers gesperrt.`,
  },
  stays: 'Deine Sperre bleibt, und mit ihr nur deine ID.',
  commands: {
    block: 'Jemanden für die Tische dieses Servers sperren',
    unblock: 'Jemanden wieder an die Tische dieses Servers lassen',
    player: 'Weglassen, um zu sehen, wer gesperrt ist',
  },
  ask: (who) =>
    `${who} für die Tische dieses Servers sperren? Die Person verlässt sofort jeden Tisch, jede Warteschlange und jedes Turnier und bekommt den Platz nicht zurück. Ihre bisherigen Ergebnisse bleiben, und allein kann sie weiter spielen.`,
  done: (who) =>
    `${who} ist für die Tische dieses Servers gesperrt. \`/domino-admin unblock\` hebt das auf.`,
  lifted: (who) => `${who} ist für die Tische dieses Servers nicht mehr gesperrt.`,
  notBlocked: (who) => `Die Moderation hier hat ${who} nicht gesperrt.`,
  list: (count, latest) =>
    `Für die Tische dieses Servers gesperrt: ${count}. Neueste zuerst: ${latest}`,
  nobody: 'Niemand ist für die Tische dieses Servers gesperrt.',
  bot: 'Bots können nicht spielen und brauchen keine Sperre.',
  full: (most) =>
    `Höchstens ${most} Personen können gesperrt sein. Heb erst mit \`/domino-admin unblock\` eine Sperre auf.`,
};
