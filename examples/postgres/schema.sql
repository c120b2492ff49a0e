create table accounts (tenant text, id text, owner text not null, credit_cents integer not null, primary key (tenant, id));

-- The primary key is what makes a repeat harmless, even one that arrives while the other is still under way.
create table credits (
  idempotency_key text primary key,
  tenant text not null,
  account_id text not null,
  cents integer not null,
  foreign key (tenant, account_id) references accounts
);

insert into accounts values ('acme', 'ACC-1', 'C-17', 0);
