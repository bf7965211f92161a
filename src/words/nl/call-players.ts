import type { Words } from '../en/index.ts';

export const callPlayers: Words['callPlayers'] = {
  call: 'Spelers roepen',
  callMe: 'Roep mij erbij',
  stop: 'Niet meer roepen',
  calling: (name, game) => `${name} zoekt spelers: ${game}.`,
  listed: (hours) =>
    `Ik noem je als een tafel hier spelers roept, hooguit eens per ${hours} uur. Reageer je wekenlang niet, dan stopt het.`,
  listedButOff: 'Je staat op de lijst, maar niemand kan je roepen zolang je uitdagingen uit staan.',
  stopped: 'Je wordt hier niet voor partijen geroepen.',
  cooldown: (when) => `Er zijn net al spelers geroepen. De volgende oproep kan ${when}.`,
  nobodyListed:
    'Nog niemand anders wil geroepen worden. **Roep mij erbij** staat in `/domino help`.',
  nobodyFree:
    'Niemand op de lijst kan nu geroepen worden. Probeer het later, of vraag zelf iemand.',
  joinFirst: 'Druk eerst op **Meedoen**. Alleen wie aan tafel zit kan spelers roepen.',
  noSeat: 'Aan deze tafel is geen plaats open.',
  privateThread: 'Ik roep niemand naar een privéthread. Open daarvoor een tafel in een kanaal.',
  inChat: {
    nobodyListed:
      'Nog niemand anders wil geroepen worden. **Roep mij erbij** staat op het startscherm.',
  },
};
