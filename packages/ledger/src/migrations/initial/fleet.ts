export const FLEET = '';
