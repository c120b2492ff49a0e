// The destination: an MCP server over stdio that keeps tickets in memory. It knows nothing of Readback but one key.
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const tickets: { id: number; title: string; key: unknown }[] = [];

const result = (data: Record<string, unknown>) => ({
  content: [{ type: 'text' as const, text: JSON.stringify(data) }],
  structuredContent: data,
});

const server = new McpServer({ name: 'tickets', version: '1.0.0' });

server.registerTool('list_tickets', { description: 'The open tickets.', inputSchema: z.object({}) }, () =>
  result({ tickets }),
);

server.registerTool(
  'open_ticket',
  { description: 'Open a ticket.', inputSchema: z.object({ title: z.string().min(1) }) },
  ({ title }, ctx) => {
    const ticket = { id: tickets.length + 1, title, key: ctx.mcpReq._meta?.['readback/idempotencyKey'] };
    tickets.push(ticket);
    return result(ticket);
  },
);

server.registerTool(
  'find_ticket',
  { description: 'The ticket that was opened under a key.', inputSchema: z.object({ key: z.string() }) },
  ({ key }) => result({ ticket: tickets.find((ticket) => ticket.key === key) ?? null }),
);

await server.connect(new StdioServerTransport());
