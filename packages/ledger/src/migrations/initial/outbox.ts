export const OUTBOX = '';
