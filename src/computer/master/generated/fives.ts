export const WEIGHTS: string = '';
