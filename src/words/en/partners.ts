// Asking a friend to be one's partner.

export const partners = {
  option: 'A friend to pair up with',
  asksInLobby: (mention: string, name: string): string =>
    `${mention}: ${name} has sat down, and asks you to be their partner.`,
  accepted: (name: string, mention: string): string => `${name} is partnering ${mention}.`,
  declined: (name: string, mention: string): string =>
    `${name} is not partnering ${mention} this time.`,
  askedAnother: 'This question is for someone else.',
  botPartner: 'A bot cannot be your partner. Choose a person.',
  cannotAsk:
    'Discord keeps my replies to you private here, so I cannot ask a partner. Leave out `partner`.',
  ownPartner: 'You cannot be your own partner. Choose someone else.',
};
