import { lacking, ON_INVITE, type Portal } from '../platform/discord/index.ts';
import type { Finding } from '../platform/store/index.ts';
import { en } from '../words/en/index.ts';

const UNVERIFIED_SERVERS = 100;
/** Verification is not instant, so the warning comes before the limit. */
const WARNED_SERVERS = 75;

const warning = (text: string, fix: string): Finding => ({
  level: 'warning',
  text,
  fix: `In the Developer Portal, ${fix}`,
});

function checkInstall({ defaultInstall }: Portal): Finding | false {
  if (!defaultInstall) return false;
  const lacks = lacking(defaultInstall.permissions, ON_INVITE).map((name) => en.permissions[name]);
  const where = 'under Installation, Default Install Settings, Guild Install, add';
  if (!defaultInstall.addsBot) {
    return warning(
      'The Add App button on the bot’s profile lacks the `bot` scope, so a server that uses it gets the commands without the bot.',
      `${where} the scope \`bot\`${lacks.length > 0 ? ` with ${lacks.join(', ')}` : ''}.`,
    );
  }
  return (
    lacks.length > 0 &&
    warning(
      'The Add App button on the bot’s profile asks for too few permissions.',
      `${where} ${lacks.join(', ')}.`,
    )
  );
}

function directoryNote(portal: Portal): string {
  const needs = {
    verification: portal.isVerified,
    'a description': portal.hasDescription,
    'a tag': portal.hasTags,
    'an install link': portal.hasInstallLink,
    'a privacy policy': portal.privacyUrl,
    'terms of service': portal.hasTerms,
    'a support server': portal.hasSupportServer,
  };
  const lacks = Object.entries(needs).flatMap(([name, isMet]) => (isMet ? [] : name));
  return lacks.length > 0
    ? `A listing in the App Directory, which is optional, still needs ${lacks.join(', ')}.`
    : 'For the App Directory, see Discovery Status in the Developer Portal: nothing is missing that shows from here.';
}

/** The application's settings, as they matter to a bot that strangers add. None keeps it from running. */
export function checkPortal(portal: Portal, supportUrl: string | undefined): Finding[] {
  const { isPublic, isVerified, servers } = portal;
  const findings: (Finding | false)[] = [
    {
      level: 'ok',
      text: isPublic
        ? `Public Bot is on, so anyone can add the bot to a server. ${directoryNote(portal)}`
        : 'Public Bot is off, so only you can add the bot to a server.',
    },
    checkInstall(portal),
    portal.needsCodeGrant &&
      warning(
        'No invite link can add the bot, since it requires a code grant.',
        'under Bot, turn off Requires OAuth2 Code Grant.',
      ),
    !isVerified &&
      servers >= WARNED_SERVERS &&
      warning(
        `The bot is in ${servers} servers, and cannot grow past ${UNVERIFIED_SERVERS} until it is verified.`,
        'apply under App Verification.',
      ),
    isPublic &&
      !portal.privacyUrl &&
      warning(
        'The application has no privacy policy, which Discord’s terms require.',
        'under General Information, set Privacy Policy URL, and restart the bot. Start from docs/play/privacy.md.',
      ),
    isPublic &&
      !supportUrl && {
        level: 'warning',
        text: 'Players have no way to report a problem, which Discord’s policy requires.',
        fix: 'Set SUPPORT_URL, such as to an invite to your own server.',
      },
  ];
  return findings.filter((finding) => finding !== false);
}
