import { codeBlock } from 'discord.js';
import type { Permission } from '../../platform/discord/index.ts';
import { bold, lines, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { type Assumption, type Findings, type Outcome, SKIPPED } from './findings.ts';

/** So many failures fit on a phone with their advice. The block for a bug report has them all. */
const EXPLAINED = 2;

const TIMED = new Set<Outcome>(['ok', 'slow']);

/** The block for a bug report is the same in every language, and names no server or person. */
export function report(
  { check, permissions }: Words,
  assumptions: readonly Assumption[],
  findings: Findings,
  lacks: readonly Permission[] = [],
): string {
  const all = assumptions.map((name) => ({ name, ...(findings[name] ?? SKIPPED) }));
  const tried = all.filter(({ outcome }) => outcome !== 'skipped');
  const failed = tried.filter(({ outcome }) => outcome !== 'ok');
  const verdict =
    failed.length > 0
      ? `❌ ${check.verdicts.failed(failed.length, tried.length)}`
      : tried.length < all.length || lacks.length > 0
        ? `⚠️ ${check.verdicts.partly(tried.length, all.length)}`
        : `✅ ${check.verdicts.passed}`;
  // Missing permissions come first, since they may be why the rest failed.
  const advice =
    lacks.length > 0
      ? [check.lacks(lacks.map((name) => permissions[name]))]
      : failed.slice(0, EXPLAINED).map(({ name }) => `✗ ${name}: ${check.otherwise[name]}`);
  const table = all.map(
    ({ name, outcome, ms }) =>
      `${name.padEnd(17)} ${outcome}${TIMED.has(outcome) ? ` ${ms} ms` : ''}`,
  );
  return lines(
    bold(verdict),
    ...[...advice, check.forBugReport].map(small),
    codeBlock(lines(...table)),
  );
}
