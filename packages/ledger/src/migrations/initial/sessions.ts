export const SESSIONS = '';
