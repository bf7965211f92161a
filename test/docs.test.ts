import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const exists = (path: string) => existsSync(join(ROOT, path));
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

const filesIn = (folders: string[], ending: string) =>
  folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith(ending))
      .map((name) => join(folder, name)),
  );

const PAGES = ['README.md', 'CHANGELOG.md', ...filesIn(['docs', 'src'], '.md')];

/** Every match of the pattern in these files, with the file that it stands in. */
function mentions(files: string[], pattern: RegExp) {
  const found = files.flatMap((file) =>
    [...read(file).matchAll(pattern)].map(([text]) => ({ file, text })),
  );
  expect(found).not.toEqual([]);
  return found;
}

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (page: string) =>
  [...read(page).matchAll(/(?<=^#+ ).+/gm)].map(([heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

const links = () =>
  mentions(PAGES, /(?<=\]\(|src=")(?!https?:)[^)"]+/g).map(({ file, text }) => {
    const [path, anchor] = text.split('#');
    return { file, target: path ? join(dirname(file), path) : file, anchor };
  });

test('every relative link leads to a file, and to a heading if it names one', () => {
  const broken = links().filter(
    ({ target, anchor }) => !exists(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('every page is linked to from another', () => {
  const linked = links().flatMap(({ file, target }) => (file === target ? [] : target));
  expect(PAGES.filter((page) => page !== 'README.md' && !linked.includes(page))).toEqual([]);
});

test('every source path in the docs exists', () => {
  const paths = mentions(
    PAGES,
    /(?<![\w/.])(src|commands|test|bench|scripts|kernel|\.ci|\.github)\/[\w./*-]*[\w/]/g,
  );
  // NAME stands for a file that the reader will write, and * for each language.
  const missing = paths.filter(
    ({ text }) => !text.includes('NAME') && !exists(text.replace('*', 'en')),
  );
  expect(missing).toEqual([]);
});

test('every page that the code refers to exists', () => {
  const code = ['biome.json', ...filesIn(['src', 'commands', 'test', 'bench', 'scripts'], '.ts')];
  expect(mentions(code, /\bdocs\/[\w/-]+\.md/g).filter(({ text }) => !exists(text))).toEqual([]);
});
