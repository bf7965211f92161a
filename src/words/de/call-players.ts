import type { Words } from '../en/index.ts';

export const callPlayers: Words['callPlayers'] = {
  call: 'Leute rufen',
  callMe: 'Ruf mich zum Spiel',
  stop: 'Nicht mehr rufen',
  calling: (name, game) => `${name} sucht Mitspieler: ${game}.`,
  listed: (hours) =>
    `Ich erwähne dich, wenn ein Tisch hier Leute ruft, höchstens einmal in ${hours} Stunden. Reagierst du wochenlang nicht, hört das auf.`,
  listedButOff:
    'Du stehst auf der Liste, aber solange deine Herausforderungen aus sind, kann dich niemand rufen.',
  stopped: 'Du wirst hier nicht zu Partien gerufen.',
  cooldown: (when) => `Eben wurde schon gerufen. Der nächste Ruf geht ${when}.`,
  nobodyListed:
    'Noch möchte niemand sonst gerufen werden. **Ruf mich zum Spiel** steht in `/domino help`.',
  nobodyFree:
    'Von der Liste kann gerade niemand gerufen werden. Versuch es später, oder frag selbst jemanden.',
  joinFirst: 'Drück zuerst **Mitspielen**. Nur wer am Tisch sitzt, kann Leute rufen.',
  noSeat: 'An diesem Tisch ist kein Platz offen.',
  privateThread:
    'In einen privaten Thread rufe ich niemanden. Öffne dafür einen Tisch in einem Kanal.',
  inChat: {
    nobodyListed:
      'Noch möchte niemand sonst gerufen werden. **Ruf mich zum Spiel** steht auf der Startseite.',
  },
};
