// The list of live tables, and replays that play themselves or are shared.

export const watching = {
  command: 'Live tables, to watch or join',
  title: 'Live tables',
  buttons: {
    play: 'Play',
    stop: 'Stop',
    shareRound: 'Share round',
    shareMatch: 'Share match',
  },
  noTables: 'No table is open in the channels that you can see.',
  howToWatch: 'Tap a channel to watch its table.',
  partial: 'Discord did not say which channels you can see, so only this one is listed.',
  tooManyPlaying: 'Too many replays are playing here. Use **Next**, or try again in a few minutes.',
  sharedBy: (name: string): string => `Replay shared by ${name}`,
  onlyTheEnd: 'only the end fits',
  painting: 'Drawing the animation…',
  animationAlt: 'An animation of the moves, one by one, with every hand face up.',
  tooLarge: 'The animation is too large for Discord. **Replay** still shows every move.',
  notSent: 'The animation could not be sent. Please try again in a minute.',
  shareLater: (when: string): string =>
    `You have just shared a replay. You can share again ${when}.`,
  mayNotSend: 'You may not send messages in this channel, so I cannot share it here.',
  shareBusy: 'Other animations are being drawn. Please try again in a minute.',
};
