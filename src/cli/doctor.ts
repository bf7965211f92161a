import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { StoreUnavailable } from '../base/store-unavailable.ts';
import { type Application, fetchApplication, inviteLink } from '../platform/discord/index.ts';
import { isSetAside, type JobFailure, jobStore } from '../platform/jobs/index.ts';
import type { Finding } from '../platform/store/index.ts';
import { isUnmade, openDatabase } from '../storage/index.ts';
import { tableStore } from '../table/store/index.ts';
import type { Config } from './config.ts';
import { applyAllowDataLoss } from './data-loss.ts';
import { callProblem, faultsOf, noToken } from './discord-problems.ts';
import { canvasProblem, nativeProblem } from './native-problem.ts';
import { checkPortal } from './portal-findings.ts';
import { checkStoreSettings } from './store-settings.ts';
import { userInstallsNote } from './user-installs.ts';

const healthy = (text: string): Finding => ({ level: 'ok', text });
const problem = (text: string, fix?: string): Finding => ({ level: 'problem', text, fix });

const STALE_COMMANDS: Finding = {
  level: 'warning',
  text: 'Discord does not have this release’s slash commands yet.',
  fix: 'Run `domino start`, which registers them.',
};

async function checkCommands(application: Application): Promise<Finding[]> {
  const installs = userInstallsNote(application);
  // The commands' code loads node-canvas, whose absence `checkPictures` reports.
  if (canvasProblem()) return [healthy(installs)];
  const { COMMANDS } = await import('../../commands/index.ts');
  const { definitionsOf } = await import('../bot/options/command.ts');
  return (await application.commandsAreCurrent(
    definitionsOf(COMMANDS, application.hasUserInstalls),
  ))
    ? [healthy(`The slash commands are up to date. ${installs}`)]
    : [STALE_COMMANDS, healthy(installs)];
}

async function checkDiscord(config: Config): Promise<Finding[]> {
  if (!config.token) return [problem(noToken(config))];
  try {
    const application = await fetchApplication(config.token, config.apiUrl);
    return [
      healthy(
        `The token belongs to ${application.name}. Invite it with ${inviteLink(application.id)}`,
      ),
      ...(await checkCommands(application)),
      ...faultsOf(application, config),
      ...checkPortal(application.portal, config.supportUrl),
    ];
  } catch (error) {
    return [problem(callProblem(config.apiUrl, error).message)];
  }
}

const setAside = ({ kind, scopeId, id, attempts, error }: JobFailure): Finding =>
  problem(
    `The job ${kind} for ${id} in ${scopeId} has failed ${attempts} times and is set aside: ${error}`,
    'It holds up nothing else, and is tried again every hour. If it keeps failing, report this line.',
  );

function canCreate(folder: string): boolean {
  if (!existsSync(folder)) return canCreate(dirname(folder));
  try {
    accessSync(folder, constants.W_OK | constants.X_OK);
    return statSync(folder).isDirectory();
  } catch {
    return false;
  }
}

async function checkStore(config: Config): Promise<Finding[]> {
  if (isUnmade(config)) {
    const { dataDir } = config;
    return canCreate(dataDir)
      ? [healthy(`The embedded store will be made in ${dataDir} at the first start.`)]
      : [problem(`No store can be made in ${dataDir}.`, 'Set DATA_DIR to a writable folder.')];
  }
  try {
    const database = await openDatabase({ ...config, looking: true });
    try {
      const findings = await database.diagnose();
      const live = await database
        .probe()
        .then(() => tableStore(database).countAll())
        .then((count) => healthy(`The store takes writes. Live tables: ${count}.`), storeProblem);
      const failed = await jobStore(database)
        .failures()
        .catch(() => []);
      return [live, ...failed.filter(isSetAside).map(setAside), ...findings];
    } finally {
      await database.close();
    }
  } catch (error) {
    return [storeProblem(error)];
  }
}

function storeProblem(error: unknown): Finding {
  const known = error instanceof StoreUnavailable ? error : nativeProblem(error);
  if (known) return problem(known.message);
  throw error;
}

async function checkPictures(): Promise<Finding[]> {
  const reinstall = 'Remove node_modules, then install again on this machine.';
  const broken = canvasProblem();
  if (broken) return [problem(broken.message)];
  const scripts = await (await import('../render/check-fonts.ts')).checkFonts();
  if (!scripts.ok) return [problem(`${scripts.refusal}.`, reinstall)];
  const { drawn, lacking } = scripts.value;
  const optional =
    lacking.length > 0
      ? ` Names in ${lacking.join(', ')} show as usernames until you add a font: see docs/host/hosting.md.`
      : '';
  return [healthy(`The fonts draw ${drawn.join(', ')}.${optional}`)];
}

/** Checks all that the bot needs, and changes nothing. Warnings alone do not fail it. */
export async function doctor(config: Config, print = console.log): Promise<number> {
  const checks = [
    checkDiscord(config),
    checkStore(config),
    checkStoreSettings(config),
    checkPictures(),
  ];
  const findings = (await Promise.all(checks)).flat().map((one) => applyAllowDataLoss(one, config));
  for (const { level, text, fix } of findings) {
    print(`${level.padEnd(9)}${text}`);
    if (fix) print(`${'  fix'.padEnd(9)}${fix}`);
  }
  return findings.some(({ level }) => level === 'problem') ? 1 : 0;
}
