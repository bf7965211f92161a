export { ClientRefusal } from './client/refusal.ts';
export type { User } from './client/user.ts';
export type { Interaction } from './core/interaction.ts';
export type { Channel, Guild, Message } from './core/model.ts';
export { type ApiRequest, type ApiResponse, type Dispatch, DROPPED } from './core/wire.ts';
export { type Playground, servePlayground } from './playground.ts';
export type { LoggedRequest } from './routes/api.ts';
export { type StandInServer, serveStandIn } from './server/server.ts';
export { StandIn, type StandInOptions } from './stand-in.ts';
