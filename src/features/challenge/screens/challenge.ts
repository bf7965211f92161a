import { playButton } from '../../../bot/index.ts';
import { fewestSeats } from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { button, row } from '../../../platform/discord/components.ts';
import { quotedName } from '../../../platform/discord/index.ts';
import {
  bold,
  dotted,
  lines,
  mention,
  relativeTime,
  small,
} from '../../../platform/discord/text.ts';
import {
  type MentionRefusal,
  type Notifiable,
  takingPart,
} from '../../../platform/mentions/index.ts';
import { INVITATION_SWITCH } from '../../../table/index.ts';
import type { Person, Setup } from '../../../table/model/index.ts';
import { type AddedTo, clockText, gameLine } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { wordsFor } from '../../../words/languages.ts';
import { CHALLENGE } from '../buttons.ts';
import type { Challenge, IssueRefusal } from '../model/challenges.ts';

export function challengeMessage(challenge: Challenge, setup: Setup, asked: Notifiable): Message {
  const { id, from, to, lapsesAt, locale } = challenge;
  const words = wordsFor(locale);
  const { challenge: said, buttons } = words;
  const seats = fewestSeats(setup.rules);
  return {
    content: lines(
      said.asks(mention(to.id), bold(quotedName(from))),
      dotted(bold(words.presets[setup.preset].name), gameLine(words, setup, seats)),
      seats > 2 && (setup.rules.teams ? said.computerPartners : said.computersFillIn),
      small(dotted(clockText(words, setup.pace), said.lapses(relativeTime(lapsesAt)))),
    ),
    rows: [
      row(
        button(buttons.accept, CHALLENGE.challengeAccept({ challenge: id }), { style: 'green' }),
        button(buttons.decline, CHALLENGE.challengeDecline({ challenge: id })),
      ),
      row(
        button(
          words.invitationSwitch.turnOff,
          INVITATION_SWITCH.challenges({ to: 'off', offer: id }),
        ),
      ),
    ],
    notifies: [asked],
  };
}

/** What is left of a challenge that led to no game. `by` is who declined or withdrew it. */
export function closedMessage({ from, to, locale }: Challenge, by?: string): Message {
  const said = wordsFor(locale).challenge;
  if (by === to.id) return { content: small(said.declined(quotedName(to), quotedName(from))) };
  return { content: small(by === from.id ? said.withdrawn(quotedName(from)) : said.lapsed) };
}

/** Tells the challenger, with the ways to a game that remain. */
export function declinedMessage({ from, to, locale }: Challenge, addedTo: AddedTo): Message {
  const words = wordsFor(locale);
  return {
    content: words.challenge.yoursDeclined(mention(from.id), quotedName(to)),
    rows: [row(playButton(words), ...addedTo('wayOn', words).buttons)],
    notifies: takingPart([from.id]),
  };
}

export function limitText(
  { challenge: said }: Words,
  refusal: IssueRefusal | MentionRefusal,
  to: Person,
): string {
  switch (refusal.reason) {
    case 'turned-off':
      return said.theirsAreOff(quotedName(to));
    case 'already-asked':
      return said.alreadyAsked(quotedName(to));
    case 'asked-by-them':
      return said.askedByThem(quotedName(to));
    case 'too-soon':
      return said.tooSoon(quotedName(to), relativeTime(refusal.until));
    case 'too-many':
      return said.tooMany(relativeTime(refusal.until));
  }
}
