// Compiled, and never run, in a project that has nothing but the tarball and its dependencies.
import { defineAgent, defineConfig, enqueueRun, readTool, startReadback, writeTool } from 'readback';
import { createClient } from 'readback/client';
import { mcpTools } from 'readback/mcp';
import { checkWriteTool, startTestApp } from 'readback/testing';
import { z } from 'zod';

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
/** Unlike an assignment, this is not satisfied by `any`. */
declare function typeOf<Actual>(value: Actual): { is<Expected>(proof: Same<Actual, Expected>): true };

const getOrder = readTool({
  name: 'get_order',
  description: 'An order.',
  input: z.object({ id: z.string() }),
  output: z.object({ status: z.enum(['paid', 'sent']), placed: z.date() }),
  authorize: (input) => typeOf(input).is<{ id: string }>(true),
  run: async () => ({ status: 'paid', placed: new Date() }),
});

readTool({
  name: 'wrong_result',
  description: 'An order.',
  input: z.object({}),
  output: z.object({ cents: z.int() }),
  authorize: () => true,
  // @ts-expect-error The result must fit the output.
  run: () => ({ cents: '1' }),
});

const refund = writeTool({
  name: 'refund',
  description: 'A refund.',
  input: z.object({ cents: z.int(), note: z.string().default('') }),
  output: z.object({ cents: z.int() }),
  needs: [getOrder],
  authorize: (input, ctx) => typeOf(input.note).is<string>(true) && typeOf(ctx.fact(getOrder).placed).is<string>(true),
  prepare: (input) => ({ data: { version: input.cents } }),
  approval: (_input, ctx) => typeOf(ctx.prepared.version).is<number>(true),
  execute: async (_input, ctx) => ({ id: ctx.idempotencyKey }),
  readBack: async (input, ctx) =>
    typeOf(ctx.response?.id).is<string | undefined>(true) ? { paid: input.cents } : null,
  matches: (_input, found) => typeOf(found).is<{ paid: number }>(true),
});

const { tools } = await mcpTools({ server: { url: 'http://127.0.0.1' }, allow: ['search'], authorize: () => true });
const agents = [defineAgent({ name: 'support', model: 'claude-sonnet-5-6', tools: [getOrder, refund, ...tools] })];
const config = defineConfig({ agents, anthropic: { maxRetries: 0 } });
// @ts-expect-error There is no such budget.
defineAgent({ name: 'support', model: 'claude-sonnet-5-6', budget: { dollars: 1 } });

const task = { agent: 'support', actor: { id: 'C-17' }, input: 'Hello.' };
const readback = await startReadback(config, { embedded: 'memory' });
typeOf((await readback.tenant('acme').runs.submit(task)).effects).is<'none' | 'applied' | 'pending' | 'in_doubt'>(true);
typeOf((await createClient({ baseUrl: '/' }).runs.submit(task)).text).is<string | null>(true);
typeOf((await (await startTestApp(config)).run('Hello.')).receipts[0].basis).is<'read_back' | 'person'>(true);
// @ts-expect-error It takes a connection, and not its address.
await enqueueRun('postgres://', { ...task, tenant: 'acme', idempotencyKey: 'k' });

await checkWriteTool(refund, { input: { cents: 1 }, wrong: [{ cents: 2 }], countEffects: () => 0 });
// @ts-expect-error The fixture's input is the tool's.
await checkWriteTool(refund, { input: { cents: '1' }, wrong: [], countEffects: () => 0 });
// @ts-expect-error A read has nothing to check.
await checkWriteTool(getOrder, { input: { id: 'A1' }, wrong: [], countEffects: () => 0 });
