import { arg, declareButtons } from '../../platform/discord/buttons.ts';

const table = arg.text;

export const CALL = declareButtons({
  callPlayers: { table },
  callJoin: { table },
  callMe: { to: arg.oneOf(['on', 'off']) },
});
