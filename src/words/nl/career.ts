import type { Words } from '../en/index.ts';

export const career: Words['career'] = {
  title: 'Carrière',
  share: 'Delen',
  feats: { capicuas: 'Capicúa’s', blocks: 'Blokkadewinst', shutOuts: 'Zeges op nul' },
  puzzles: 'Puzzels',
  puzzleLine: (won, played, best) =>
    `Dagpuzzels: ${won} van ${played} in één keer · beste reeks ${best}`,
  noGameYet: (season) => `Nog geen partij in seizoen ${season}`,
  accuracy: (percent) => `Precisie ${percent}%`,
  accuracyMeans: 'Precisie is het deel van de winkansen dat je bij je keuzes hebt behouden.',
  chances: 'Kans op de ronde, per keuze',
  givenUp: 'Weggegeven',
};
