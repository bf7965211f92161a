import { folded, withTypedWords } from './search.ts';

/** `Intl` lists these cities by their former names. */
const RENAMED: Readonly<Record<string, string>> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
};

/** What people also type: large cities without a zone of their own, and names in the bot's languages. */
const ALSO_CALLED: Readonly<Record<string, string>> = {
  UTC: 'GMT',
  'Africa/Johannesburg': 'Cape Town',
  'America/Chicago': 'Central, CT, CST, CDT, Dallas, Houston, New Orleans',
  'America/Denver': 'Mountain, MT, MST, MDT',
  'America/Havana': 'La Habana, Cuba',
  'America/Jamaica': 'Kingston',
  'America/Los_Angeles': 'Pacific, PT, PST, PDT, LA, San Diego, San Francisco, Seattle',
  'America/Mexico_City': 'Ciudad de México, CDMX, Guadalajara',
  'America/New_York':
    'Eastern, ET, EST, EDT, NYC, New York City, Nueva York, Nova York, Atlanta, Boston, Miami, Philadelphia, Washington',
  'America/Puerto_Rico': 'San Juan',
  'America/Santo_Domingo': 'Dominican Republic, República Dominicana',
  'America/Sao_Paulo': 'Brasília, Rio de Janeiro',
  'America/Toronto': 'Montreal, Ottawa',
  'Asia/Ho_Chi_Minh': 'Ho Chi Minh City, Hanoi',
  'Asia/Kolkata': 'India, Delhi, New Delhi, Mumbai, Bengaluru',
  'Asia/Shanghai': 'China, Beijing',
  'Europe/Amsterdam': 'Netherlands, Nederland, Rotterdam',
  'Europe/Berlin': 'CET, CEST, Germany, Deutschland, Hamburg, Munich, München',
  'Europe/Brussels': 'Brussel, Brüssel, Bruselas',
  'Europe/Lisbon': 'Portugal, Lisboa',
  'Europe/London': 'UK, BST, Londres, Londen',
  'Europe/Madrid': 'Spain, España, Barcelona',
  'Europe/Rome': 'Roma, Milan',
  'Europe/Vienna': 'Wien',
};

/** Every zone's IANA name, by region and city. */
export const ZONES: readonly string[] = Intl.supportedValuesOf('timeZone')
  .filter((zone) => zone.includes('/'))
  .map((zone) => RENAMED[zone] ?? zone)
  .sort();

/** Such as "America/New York". */
export const zoneLabel = (zone: string): string => zone.replaceAll('_', ' ');

const namesOf = (zone: string): string[] =>
  [zone, ...Object.keys(RENAMED).filter((former) => RENAMED[former] === zone)]
    .flatMap((name) => [name, name.slice(name.lastIndexOf('/') + 1)])
    .concat(ALSO_CALLED[zone]?.split(', ') ?? []);

/** A sign before a digit stays, so that `GMT+1` and `GMT-1` differ. */
const spelling = (name: string): string => folded(name).replace(/[\s_/.'’]|-(?!\d)/g, '');

const ENTRIES = ['UTC', ...ZONES].map((zone) => {
  const names = namesOf(zone);
  return { zone, spellings: names.map(spelling), text: zoneLabel(names.join(' ')) };
});

/** For a name that IANA keeps only as a link, such as `US/Pacific`. */
function linkedZone(timeZone: string): string[] {
  try {
    const zone = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    return [RENAMED[zone] ?? zone];
  } catch {
    return [];
  }
}

/** The zones that a text names in full. `Intl` is asked about no abbreviation: it takes BST for Dhaka. */
export function zonesNamed(typed: string): string[] {
  const wanted = spelling(typed);
  const named = ENTRIES.flatMap(({ zone, spellings }) => (spellings.includes(wanted) ? zone : []));
  return named.length === 0 && typed.includes('/') ? linkedZone(typed.trim()) : named;
}

/** The zones that a text may be the start of, with those that it names in full first. */
export function searchZones(typed: string): string[] {
  const matches = withTypedWords(zoneLabel(typed));
  const found = ENTRIES.flatMap(({ zone, text }) => (matches(text) ? zone : []));
  return [...new Set([...zonesNamed(typed), ...found])];
}
