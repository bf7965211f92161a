import { expect, onTestFinished, test } from 'vitest';
import { PARTNER, RIVALS } from '../../../src/computer/rivals/characters.ts';
import { ladderCard } from '../../../src/features/solo/pictures/ladder.ts';
import { ladderPicture } from '../../../src/features/solo/screens/ladder.ts';
import { textCuts } from '../../../src/render/paint/text.ts';
import { createPainter } from '../../../src/render/painter.ts';
import { en } from '../../../src/words/en/index.ts';
import { LANGUAGES } from '../../../src/words/languages.ts';

const painter = await createPainter();

test('every character has a face of its own', async () => {
  const { scene } = ladderPicture(en, {});
  const faces = [...RIVALS, PARTNER];
  const pictures = await Promise.all(
    faces.map((face) =>
      painter.card(ladderCard({ ...scene, rivals: [{ ...scene.rivals[0], face }] })),
    ),
  );
  expect(new Set(pictures.map((png) => png.toString('base64'))).size).toBe(faces.length);
});

test('the ladder’s labels fit in every language', async () => {
  const cuts: string[] = [];
  const note = ({ text }) => cuts.push(text);
  textCuts.subscribe(note);
  onTestFinished(() => void textCuts.unsubscribe(note));
  const ladder = { zenith: { games: 8888, wins: 888, unaided: 0 } };
  for (const words of LANGUAGES) await painter.card(ladderPicture(words, ladder));
  expect(cuts).toEqual([]);
});
