import type { Words } from '../en/index.ts';

export const coach: Words['coach'] = {
  partner: 'Pareja',
};
