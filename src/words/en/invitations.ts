import { and } from './grammar.ts';

export const privateTable = {
  option: 'Seat only those whom you pick',
  open: 'Let anyone join',
  title: (game: string): string => `Private table: ${game}`,
  menu: 'Invite players',
  waiting: 'The host invites players under **Settings**, or can **Add computer**.',
  awaiting: 'Waiting for the guests to **Accept**.',
  invitation: (mentions: readonly string[], name: string): string =>
    `${and(mentions)}: ${name} invites you to a private table. **Accept** takes your seat.`,
  declined: (name: string): string => `${name} declined the invitation.`,
  notInvited: (names: readonly string[]): string =>
    `I did not invite ${and(names)}: bots cannot play, and a person can turn invitations off.`,
};

export const invitationSwitch = {
  turnOff: 'Turn challenges off',
  turnOn: 'Turn challenges on',
  open: 'Challenges',
  unmentioned: (names: string): string => `Not notified: ${names}`,
  areOn: 'Others can mention you here with a challenge, an invitation or a rematch.',
  areOff:
    'Nobody can mention you here to ask for a game. To get this button back later, pick yourself under **More** › **Challenge**.',
  inChat: {
    areOff:
      'Nobody can mention you here to ask for a game. To get this button back later, press **Challenges** in the **Settings** of any lobby.',
  },
};
