import { choiceRows, role, setting } from '../../src/bot/index.ts';
import { roleState, seasonsFeature, setChampionRole } from '../../src/features/seasons/index.ts';
import { roleMenu } from '../../src/platform/discord/components.ts';

export const championRole = setting({
  name: 'champion-role',
  describe: (words) => words.championRole.command,
  label: (words) => words.championRole.label,
  options: { role: role((words) => words.championRole.option) },
  async view(context, { set }) {
    const { words } = context;
    const { roleId, ...state } = await roleState(context.within(seasonsFeature));
    const rows = [
      roleMenu(set('role'), words.championRole.choose),
      ...choiceRows([[words.editor.off, set(), !roleId]]),
    ];
    return { ...state, rows };
  },
  save: (context, { role: roleId = null }) =>
    setChampionRole(context.within(seasonsFeature), roleId),
});
