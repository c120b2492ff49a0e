import pg from 'pg';
import { defineAgent, defineConfig, readTool, type ToolContext, writeTool } from 'readback';
import { z } from 'zod';

// Read back from the primary. A replica that lags would say "not found" of a write that is there.
export const pool = new pg.Pool({ connectionString: process.env.APP_DATABASE_URL, statement_timeout: 4_000 });
// An idle connection that breaks is replaced, and would otherwise end the process.
pool.on('error', () => {});

const account = z.object({ account_id: z.string().min(1) });
const credit = account.extend({ cents: z.int().positive().max(100_000) });

type AboutAccount = z.output<typeof account>;

const resource = ({ account_id }: AboutAccount): string => `account:${account_id}`;

async function findAccount(
  { account_id }: AboutAccount,
  { tenant }: ToolContext,
): Promise<{ owner: string; credit_cents: number }> {
  const { rows } = await pool.query('select * from accounts where tenant = $1 and id = $2', [tenant, account_id]);
  return rows[0];
}

const ownsAccount = async (input: AboutAccount, ctx: ToolContext): Promise<boolean> =>
  (await findAccount(input, ctx))?.owner === ctx.actor.id;

const getBalance = readTool({
  name: 'get_balance',
  description: 'The store credit on an account.',
  input: account,
  output: z.object({ credit_cents: z.int() }),
  resource,
  authorize: ownsAccount,
  run: findAccount,
});

export const grantCredit = writeTool({
  name: 'grant_credit',
  description: 'Add store credit to an account, as a gesture of goodwill.',
  input: credit,
  output: credit,
  resource,
  authorize: ownsAccount,
  approval: ({ cents }, ctx) => cents > 1_000 || ctx.priorWrites.length > 0,
  timeoutMs: 5_000,
  // One statement, so the record of the key and the change of balance commit together or not at all.
  async execute({ account_id, cents }, ctx) {
    await pool.query(
      `with granted as (insert into credits values ($1, $2, $3, $4) on conflict do nothing returning *)
       update accounts set credit_cents = credit_cents + granted.cents
       from granted where (accounts.tenant, accounts.id) = (granted.tenant, granted.account_id)`,
      [ctx.idempotencyKey, ctx.tenant, account_id, cents],
    );
  },
  async readBack(_input, ctx) {
    const sql = 'select account_id, cents from credits where idempotency_key = $1';
    return (await pool.query<z.output<typeof credit>>(sql, [ctx.idempotencyKey])).rows[0];
  },
  matches: (input, found) => found.account_id === input.account_id && found.cents === input.cents,
  // For as long as rows stay in `credits`.
  dedupesForMs: 30 * 86_400_000,
});

export default defineConfig({
  agents: [defineAgent({ name: 'goodwill', model: 'claude-sonnet-5-6', tools: [getBalance, grantCredit] })],
});
