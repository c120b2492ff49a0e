export const SHARING = '';
