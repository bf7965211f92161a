import type { Words } from '../en/index.ts';
import { count, points } from './grammar.ts';

export const guide: Words['guide'] = {
  title: (game) => `Zo speel je ${game}`,
  basics: 'Een steen heeft twee helften, elk met een aantal ogen. Alleen jij ziet je stenen.',
  boneyard: 'De rest ligt gedekt in de pot.',
  turn: 'Als je aan de beurt bent',
  win: 'Zo win je',
  race: (target) => `Wie het eerst ${points(target)} heeft, wint.`,
  aim: {
    round: 'Leg als eerste al je stenen.',
    points: 'Leg als eerste al je stenen: dan win je de ronde en scoor je.',
    penalty: 'Raak je stenen kwijt: wat je overhoudt, telt tegen je.',
    ends: 'Scoor tijdens het spel met de uiteinden, en door als eerste uit te zijn.',
  },
  steps: {
    ends: 'Bij een gouden rondje mag je aanleggen',
    sum: (working) => `De uiteinden tel je op: ${working}`,
    tiles: 'Je lichte stenen passen. Tik er een aan',
    out: 'Raak als eerste al je stenen kwijt',
  },
  you: 'Jij',
  rival: 'Rivaal',
};

export const moves: Words['moves'] = {
  title: (round) => `${round} tot nu toe`,
  laid: (each) => `Elk getal staat op ${each} stenen`,
  number: 'Getal',
  down: 'Gelegd',
  passes: 'Gepast',
  noPasses: 'Niemand heeft gepast.',
  drewSince: 'heeft daarna gekocht',
  over: 'Deze partij is afgelopen. **Herhaling**, onder de uitslag, toont elke zet.',
  earlier: (n) => `${count(n, 'eerdere zet', 'eerdere zetten')}: zie **Zetten**.`,
};

export const fair: Words['fair'] = {
  sealed:
    'Hoe er in deze partij wordt geschud, volgt uit één willekeurige sleutel, gekozen toen de tafel openging. Dit is de vingerafdruk van die sleutel. Geen andere sleutel heeft hem, dus niemand kan ongemerkt anders schudden.',
  fingerprint: 'Vingerafdruk (SHA-256)',
  later:
    'Kopieer hem nu als je het delen wilt controleren. Na de partij toont **Eerlijk spel** ook de sleutel.',
  opened:
    'Er is geschud volgens deze sleutel. Heb je eerder dezelfde vingerafdruk gekopieerd, dan is er niets veranderd.',
  unproven:
    'Zonder kopie bewijst niets dat hij vooraf vastlag. Wordt er meteen gedeeld, dan is er geen.',
  key: 'Sleutel',
  check: (command) =>
    `Druk op **Downloaden** en voer ${command} uit op het bestand om elke ronde te controleren.`,
};

export const more: Words['more'] = {
  on: 'aan',
  off: 'uit',
  does: {
    textOnly: 'woorden in plaats van een plaatje, in al je partijen hier.',
    askFirst: 'elke steen bevestigen, in al je partijen hier.',
    autoPlay: 'gedwongen zetten gaan vanzelf, aan deze tafel.',
  },
  autoPlayDelay: 'Zou haast je stenen verraden, dan word je vermeld en volgt de zet na een pauze.',
};
