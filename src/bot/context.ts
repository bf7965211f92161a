import type { Request } from '../platform/discord/request.ts';
import type { Services } from './services.ts';

/** All that a handler is given: who is asking, and the means to answer. */
export type Context = Services & Request;
