import { at } from '../../base/list.ts';
import type { HouseRefusal, HouseRule } from '../../engine/index.ts';
import { houseRulesOf, optionName, ruleOf, spell } from '../../engine/index.ts';
import { channelLink, code, mention, quoted, sentences } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { likelyRule } from '../../words/house-spellings.ts';
import { tellNeeds, tileText } from '../../words/story.ts';
import type { Refusal } from '../model/refusal.ts';
import type { TableView } from '../model/view.ts';
import { rosterOf } from './roster.ts';

const option = (rule: HouseRule): string => code(optionName(rule));

/** Why something was refused, and what can be done instead. */
export function refusalText(
  words: Words,
  refusal: Refusal | HouseRefusal,
  table?: Pick<TableView, 'channelId' | 'seats'> | null,
): string {
  const said = words.refusals;
  switch (refusal.reason) {
    case 'channel-busy':
      return said.channelBusy(table ? channelLink(table.channelId) : '');
    case 'too-many-tables':
      return said.tooManyTables(refusal.most);
    case 'not-host':
      return said.notHost(mention(refusal.hostId));
    case 'blocked':
      return words.blocks.noSeat[refusal.by](mention(refusal.userId));
    case 'not-your-turn':
      return said.notYourTurn(
        table
          ? at(rosterOf(words, table.seats).quoted, refusal.turn)
          : words.seats.seat(refusal.turn + 1),
      );
    case 'not-a-tile':
      return said.notATile(quoted(refusal.text), refusal.set);
    case 'not-in-hand':
      return said.notInHand(tileText(refusal.tile));
    case 'choose-end':
      return words.play.where(tileText(refusal.tile));
    case 'must-lead':
      return said.mustLead(refusal.tiles.map(tileText).join(' / '));
    case 'locked-end':
      return said.locked(tileText(refusal.tile), refusal.numbers);
    case 'does-not-fit':
      if (refusal.wild)
        return sentences(said.misfit(tileText(refusal.tile)), tellNeeds(words, refusal.open));
      return sentences(
        said.doesNotFit(tileText(refusal.tile), refusal.open),
        refusal.due && said.doubleFirst,
      );
    case 'train-closed': {
      const names = table && rosterOf(words, table.seats).quoted;
      const owners = refusal.owners.map((seat) => names?.[seat] ?? words.seats.seat(seat + 1));
      return words.play.closedTrains(tileText(refusal.tile), owners);
    }
    case 'no-such-end':
      return said.noSuchEnd(tileText(refusal.tile), quoted(refusal.text));
    case 'teams-need-four':
      return said.teamsNeedFour(refusal.seats);
    case 'game-seats':
      return said.gameSeats([...new Set([refusal.fewest, refusal.most])].join('–'));
    case 'set-too-small': {
      const ways = [...(refusal.set ? [`set:${refusal.set}`] : []), `hand:${refusal.hand}`];
      return said.setTooSmall(refusal.seats, ways.map(code));
    }
    case 'fixed-rule':
      return said.fixedRule(
        words.presets[refusal.preset].name,
        option(refusal.rule),
        houseRulesOf(refusal.preset).map(option),
      );
    case 'too-many-rounds':
      return said.tooManyRounds(refusal.most);
    case 'needs-teams':
    case 'six-love-needs-one':
    case 'capicua-needs-line': {
      const { reason, rule, way } = refusal;
      return sentences(
        reason === 'needs-teams' ? said.needsTeams(option(rule)) : said.plain[reason],
        way && words.houseRules.ways[way.kind](code(spell(way.house))),
      );
    }
    case 'two-values':
      return words.houseRules.twoValues(option(refusal.rule));
    case 'unknown-value': {
      const { choices = [], range } = ruleOf(refusal.rule);
      const values = [
        ...(range ? [range.join('–')] : []),
        ...choices.map((choice) => code(`${choice}`)),
      ];
      return refusal.value
        ? said.unknownValue(option(refusal.rule), quoted(refusal.value), values)
        : words.houseRules.noValue(option(refusal.rule), values);
    }
    case 'unknown-rule': {
      const { unknown, likely, seeList } = words.houseRules;
      const rule = likelyRule(refusal.name);
      return sentences(unknown(quoted(refusal.name)), rule ? likely(option(rule)) : seeList);
    }
    default:
      return said.plain[refusal.reason];
  }
}
