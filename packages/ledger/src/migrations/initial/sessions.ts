export const SESSIONS = /* sql */ `
-- A browser's sign-in to the console. The digest is that of its cookie.
create table readback.sessions (digest text primary key, key_ids uuid[] not null, expires_at bigint not null);
create index sessions_by_expiry on readback.sessions (expires_at);
`;
