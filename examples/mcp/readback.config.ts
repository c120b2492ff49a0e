import { join } from 'node:path';
import { defineAgent, defineConfig } from 'readback';
import { mcpTools } from 'readback/mcp';
import { z } from 'zod';

const ticket = z.object({ id: z.int(), title: z.string() });

export const tickets = await mcpTools({
  server: { command: process.execPath, args: [join(import.meta.dirname, 'server.ts')] },
  // The server sees one identity for all runs, so this is the place to tell people apart.
  authorize: (_input, ctx) => ctx.actor.claims.team === 'facilities',
  // find_ticket is not named, so the model is not offered it. readBack can call it all the same.
  tools: {
    list_tickets: { kind: 'read', output: z.object({ tickets: z.array(ticket) }) },
    open_ticket: {
      output: ticket,
      readBack: async (_input, ctx, call) => (await call('find_ticket', { key: ctx.idempotencyKey })).ticket,
      matches: (input, found) => found.title === input.title,
    },
  },
});

export default defineConfig({
  agents: [defineAgent({ name: 'facilities', model: 'claude-sonnet-5-6', tools: tickets.tools })],
});
