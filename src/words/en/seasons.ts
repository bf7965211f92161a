import { agree, and, count } from './grammar.ts';

const onlyInServers =
  'Seasons and tournaments are held in servers. **Months** lists who led this chat in each past month.';

export const seasons = {
  commands: {
    fame: 'Past champions',
    against: 'Head to head with',
    seasons: 'Whether a season ends by itself each month',
    monthly: 'End it each month, and announce the champion in this channel',
  },
  hall: 'Hall of fame',
  pages: { seasons: 'Seasons', months: 'Months', tournaments: 'Tournaments' },
  empty: {
    tournaments: 'No tournament has a champion yet. `/domino tournament` opens one.',
    seasons:
      'No season has a champion yet. A moderator can end one with `/domino-admin new-season`.',
    months: 'No month has a champion yet.',
  },
  season: 'Season',
  month: 'Month',
  ended: (date: string): string => `until ${date}`,
  noChampion: 'No champion',
  open: 'See the final standings',
  final: 'Final standings',
  gone: 'That is no longer on record.',
  over: (season: number): string => `Season ${season} is over`,
  champions: (names: readonly string[]): string =>
    `${and(names)} ${agree(names.length, 'is the champion', 'share the title')}!`,
  announcedIn: (channel: string): string => `I announce the champion in ${channel}.`,
  begun: (season: number): string => `Season ${season} has begun, with fresh leaderboards.`,
  ends: { monthly: 'Monthly', manual: 'Ended by hand' },
  manual: (season: number): string => `Season ${season} runs until a moderator ends it.`,
  monthly: (season: number, date: string, channel: string): string =>
    `Seasons end each month, with an announcement in ${channel}. Season ${season} ends on ${date}.`,
  missed:
    'The last announcement may not have been posted. To move it, use `/domino-admin seasons` in a channel where I can post.',
  cannotPost: (permissions: readonly string[]): string =>
    `I cannot post here without ${and(permissions)}, so nothing was changed. Allow that, or use this command in another channel.`,
  pairs: 'Pairs',
  noPairs: 'No pair is listed yet. Finish a game of two against two, without computers.',
  headToHead: 'Head to head',
  versus: (name: string, other: string): string => `${name} vs ${other}`,
  winsAgainst: 'Wins against each other',
  days: (days: number): string => `${days} days`,
  lastDays: (days: number): string => `Last ${days} days`,
  ties: (ties: number): string => count(ties, 'tie', 'ties'),
  together: (wins: number, games: number): string =>
    `As partners this season: ${wins} of ${games} won`,
  latest: 'Latest games',
  neverMet: (name: string, other: string, days: number): string =>
    `${name} and ${other} have no rated game against each other this season or in the last ${days} days.`,
  samePlayer: 'Pick two different players: one as `player`, and one as `against`.',
  inChat: { empty: { seasons: onlyInServers, tournaments: onlyInServers } },
};

export const championRole = {
  command: 'A role that the champion of the last season holds',
  option: 'A role without permissions. Leave out to switch this off',
  label: 'Champion’s role',
  choose: 'Choose a role…',
  none: 'The champion gets no role.',
  is: (role: string): string => `The champion of the last season holds ${role}.`,
  saved: 'It moves when a season ends. If that fails, I say so in this channel.',
  askUnseen: (role: string): string =>
    `Some channels here are hidden from me, so I cannot check what ${role} may do in them. Confirm only if no champion could read or run a staff channel with it.`,
  notSaved: 'Nothing was changed.',
  pickerLacks: 'You need the Manage Roles permission to pick a role.',
  abovePicker: 'That role is not below your own highest role. Pick a lower one.',
  unreachable: 'Discord did not answer about the role. Please try again in a minute.',
  grant: (link: string): string =>
    `Allow it in the server’s role settings, or with [this link](${link}).`,
  failed: {
    give: (role: string, name: string): string => `I could not give ${role} to ${name}.`,
    take: (role: string, name: string): string => `I could not take ${role} back from ${name}.`,
  },
  pending: { give: 'A champion did not get it.', take: 'A former champion still has the role.' },
  retry:
    'Once that is mended, a moderator can pick the role again with `/domino-admin champion-role`.',
  reasons: {
    deleted: 'The role has been deleted.',
    everyone: 'Everyone has that role already. Make one for the champion alone.',
    managed: 'That role belongs to a bot or an integration. Make one for the champion alone.',
    powers: 'That role has powers that ordinary members lack. Use one without permissions.',
    unseen: 'I cannot check that role in the channels that are hidden from me.',
    'above-bot': 'That role is not below mine. Drag it lower in the server’s role settings.',
    'no-permission': 'I lack the Manage Roles permission.',
    'two-factor': 'This server requires two-factor authentication, which my host’s account lacks.',
    left: 'They have left the server.',
    refused: 'Discord refused. Check that I am a member here, with Manage Roles.',
  },
};
