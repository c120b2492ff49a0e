export const REPAIR = /* sql */ `
create table readback.api_keys (
  id uuid primary key,
  digest text not null unique,
  name text not null,
  role text not null,
  tenant text check (tenant is not null or role = 'operator'),
  created_at bigint not null default readback.now_ms(),
  revoked_at bigint
);
`;
