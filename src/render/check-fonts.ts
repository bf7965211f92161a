import { ok, type Result, refuse } from '../base/result.ts';
import { loadFonts } from './paint/fonts.ts';
import { legible } from './paint/legible.ts';
import { measure } from './paint/text.ts';

const SAMPLES = {
  Latin: 'Capicúa',
  Cyrillic: 'Домино',
  Greek: 'Ντόμινο',
  Arabic: 'دومينو',
  Hebrew: 'דומינו',
  Devanagari: 'डोमिनो',
  Thai: 'โดมิโน',
};

/** These need a font that the machine may lack. */
const OPTIONAL_SAMPLES = { Chinese: '多米诺骨牌', Japanese: 'ドミノ倒し', Korean: '도미노' };

interface Scripts {
  readonly drawn: readonly string[];
  /** Optional scripts without a font. */
  readonly lacking: readonly string[];
}

const lackingOf = (samples: Record<string, string>): string[] =>
  Object.entries(samples)
    .filter(([, sample]) => legible(sample) !== sample || measure(sample, 20) === 0)
    .map(([script]) => script);

/** Refuses if a font that the bot installs is missing or damaged. */
export async function checkFonts(): Promise<Result<Scripts, string>> {
  try {
    await loadFonts();
  } catch (error) {
    const [cause] = (error instanceof Error ? error.message : String(error)).split('\n');
    return refuse(`A font cannot be loaded: ${cause}`);
  }
  const broken = lackingOf(SAMPLES);
  if (broken.length > 0) return refuse(`No font draws ${broken.join(', ')}`);
  const lacking = lackingOf(OPTIONAL_SAMPLES);
  const all = Object.keys({ ...SAMPLES, ...OPTIONAL_SAMPLES });
  return ok({ drawn: all.filter((script) => !lacking.includes(script)), lacking });
}
