import {
  MAX_CHOICES,
  saveZone,
  searchZones,
  setting,
  text,
  zoneLabel,
  zoneView,
} from '../../src/bot/index.ts';

export const timeZone = setting({
  name: 'time-zone',
  describe: (words) => words.admin.zone.command,
  label: (words) => words.admin.labels.zone,
  options: {
    zone: text(
      (words) => words.admin.zone.option,
      60,
      async (_, typed) =>
        searchZones(typed)
          .slice(0, MAX_CHOICES)
          .map((zone) => ({ name: zoneLabel(zone), value: zone })),
    ),
  },
  view: zoneView,
  save: (context, { zone }) => saveZone(context, zone),
});
