import type { Core } from '../../bot/feature.ts';
import type { Request } from '../../platform/discord/request.ts';

export type CheckServices = Pick<Core, 'applicationId' | 'api' | 'clock' | 'jobs'>;

export type CheckContext = Request & CheckServices;
