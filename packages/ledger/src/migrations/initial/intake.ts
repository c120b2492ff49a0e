export const INTAKE = /* sql */ `
-- Ticks up to done_until have had their run, were missed for good, or came before the schedule was known.
create table readback.schedules (id text primary key, done_until bigint not null);
`;
