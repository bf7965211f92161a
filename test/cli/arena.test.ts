import { expect, test, vi } from 'vitest';
import { arena } from '../../src/cli/arena.ts';

async function run(line: string) {
  const output = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      output[name] += text;
      return true;
    }),
  );
  const status = await arena(line.split(' ')).finally(() => {
    for (const spy of spies) spy.mockRestore();
  });
  return { status, ...output };
}

const figures = async (line: string) => {
  const { msPerMove: _, ...rest } = JSON.parse((await run(`${line} --json`)).stdout);
  return rest;
};

test('with --json it prints one line, and its progress goes elsewhere', async () => {
  const { status, stdout, stderr } = await run(
    '--rules partnership --lead lot --a normal --b random --deals 20 --json',
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^[^\n]+\n$/);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({
    rules: 'partnership',
    house: { lead: 'lot' },
    players: 4,
    deals: 20,
  });
  expect(report.roundWinRate).toBeGreaterThan(0.5);
  expect(report.roundWinRate).toBeLessThanOrEqual(1);
  expect(report.ci95).toBeGreaterThan(0);
  expect(report.ci95).toBeLessThan(0.25);
  expect(stderr).toContain('10/20 deals');
});

test('the seed and the house rules decide the games', async () => {
  const line = '--rules block --a normal --b easy --deals 10';
  const first = await figures(`${line} --seed 7`);
  expect(await figures(`${line} --seed 7`)).toEqual(first);
  expect((await figures(`${line} --seed 8`)).pointsPerRound).not.toBe(first.pointsPerRound);
  expect((await figures(`${line} --seed 7 --target 0`)).matches).toBe(10);
});

test('the report for people has both rates and the time per move', async () => {
  const { stdout } = await run('--rules All_Fives --a Hard --deals 1 --players 3 --hand 3');
  expect(stdout).toContain('hard against heaviest: all-fives, hand 3, 3 players, seed 1');
  expect(stdout).toMatch(/Rounds won +\d+\.\d% ±100\.0 of 2\nMatches won +none was finished/);
  expect(stdout).toMatch(/Time per move +hard \d+\.\d\d ms/);
});

test('a yes-or-no house rule may stand alone', async () => {
  const line = '--rules block --a easy --deals 1';
  expect(await figures(`--teams ${line}`)).toMatchObject({ house: { teams: true }, players: 4 });
  expect(await figures(`${line} --teams false`)).toMatchObject({ players: 2 });
});

test('--help lists the players and the house rules', async () => {
  const { status, stdout } = await run('--help');
  expect(status).toBe(0);
  expect(stdout).toContain('easy, normal, hard, master, random, heaviest, flat');
  expect(stdout).toMatch(/--next-lead +as-first, winner, rotate/);
});

test.each([
  ['--rules poker', /--rules cannot be "poker".*classic/],
  ['--b expert', /--b cannot be "expert".*heaviest/],
  ['--deals 0', /--deals must be/],
  ['--deals 1.5', /--deals must be/],
  ['--deals 99999999999', /--deals must be/],
  ['--deals -3', /--deals/],
  ['--deals', /--deals/],
  ['--players two', /--players must be/],
  ['--rules partnership --players 3', /four/i],
  ['--lead me', /lead cannot be "me"/],
  ['--rules all-fives --draws 0', /all-fives takes only/],
  ['--colour red', /--colour.*--help/],
  ['block', /block.*--help/],
])('%s is refused in one line', async (line, cause) => {
  const { status, stdout, stderr } = await run(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^[^\n]+\n$/);
  expect(stderr).toMatch(cause);
});
