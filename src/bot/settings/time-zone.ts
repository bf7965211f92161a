import { at, chunks } from '../../base/list.ts';
import { ok, refuse } from '../../base/result.ts';
import { menu, menus } from '../../platform/discord/components.ts';
import { bold, lines, quoted, small } from '../../platform/discord/text.ts';
import { clockText } from '../../words/dates.ts';
import type { BotContext, CommandContext } from '../feature.ts';
import type { PanelIds, SettingView } from '../options/command.ts';
import { MAX_CHOICES } from '../options/search.ts';
import { ZONES, zoneLabel, zonesNamed } from '../options/zone-names.ts';
import type { Saved } from './setting.ts';

const regionOf = (zone: string): string => at(zone.split('/'), 0);
const cityOf = (zone: string): string => zoneLabel(zone.slice(zone.indexOf('/') + 1));

/** Each region's zones, a menu's worth at a time. */
const GROUPS = [...new Set(ZONES.map(regionOf))].flatMap((region) =>
  chunks(
    ZONES.filter((zone) => regionOf(zone) === region),
    MAX_CHOICES,
  ),
);

/** The server's zone with a menu of regions or, as a `part`, the cities of the group that has that zone. */
export async function zoneView(
  { settings, scopeId, clock, words }: CommandContext,
  ids: PanelIds<'zone'>,
  part = '',
): Promise<SettingView> {
  const said = words.admin.zone;
  const { zone } = await settings.load(scopeId);
  const value = zoneLabel(zone ?? 'UTC');
  const cities = GROUPS.find((group) => group.includes(part))?.map((one) => ({
    label: cityOf(one),
    value: one,
  }));
  const regions = GROUPS.map((group) => ({
    label: `${regionOf(at(group, 0))}: ${cityOf(at(group, 0))} – ${cityOf(at(group, -1))}`,
    value: at(group, 0),
  }));
  return {
    value,
    text: lines(said.present(bold(value), clockText(words, clock.now(), zone)), small(said.sets)),
    rows: cities
      ? [menu(ids.set('zone'), cities, said.city)]
      : menus(ids.part, regions, said.region),
  };
}

/** The records and the features move what is due in the write that stores the zone. */
export async function saveZone(context: BotContext, typed?: string): Promise<Saved> {
  const { records, features, scopeId, words } = context;
  if (typed === undefined) return ok(undefined);
  const [zone, ...others] = zonesNamed(typed);
  if (!zone || others.length > 0) return refuse(words.admin.zone.unknown(quoted(typed)));
  await records.setZone(scopeId, zone, (tx, change) =>
    features.tell((feature, services) => feature.zoneChanged?.(services, tx, change)),
  );
  return ok(undefined);
}
