export const OUTCOMES = '';
