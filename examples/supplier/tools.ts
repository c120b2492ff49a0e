import { type Actor, Conflict, readTool, type Tool, type ToolContext, writeTool } from 'readback';
import { z } from 'zod';
import { request } from '../shared/request.ts';

const supplierId = z.string().regex(/^[\w-]{1,40}$/, 'must be a supplier id such as S-1');
const addressChange = z.object({ supplier_id: supplierId, address: z.string().min(1).max(200) });

const supplier = z.object({ name: z.string(), address: z.string(), version: z.int(), note: z.string().nullable() });
const draft = z.object({ from: z.string(), to: z.string(), version: z.int() });
const change = z.object({ change_id: z.string(), supplier_id: z.string(), address: z.string(), version: z.int() });

type AboutSupplier = { supplier_id: string };

const resource = ({ supplier_id }: AboutSupplier): string => `supplier:${supplier_id}`;

export function supplierTools(registryUrl: string): Tool[] {
  const at = (path: string): string => new URL(path, registryUrl).href;
  const supplierUrl = ({ supplier_id }: AboutSupplier): string => at(`/suppliers/${encodeURIComponent(supplier_id)}`);

  // The registry is asked each time, so a right that is withdrawn during an approval stops the send.
  async function may(person: Actor, right: 'edit' | 'approve', ctx: ToolContext): Promise<boolean> {
    const rights = await request(at(`/staff?id=${encodeURIComponent(person.id)}`), z.array(z.string()), ctx);
    return rights.includes(right);
  }
  const mayEdit = (_input: AboutSupplier, ctx: ToolContext): Promise<boolean> => may(ctx.actor, 'edit', ctx);

  const lookup = readTool({
    name: 'supplier_lookup',
    description: "A supplier's name, address and version, and a note that the supplier itself wrote.",
    owner: 'procurement',
    input: z.object({ supplier_id: supplierId }),
    output: supplier,
    resource,
    authorize: mayEdit,
    timeoutMs: 5_000,
    run: (input, ctx) => request(supplierUrl(input), supplier, ctx),
  });

  // A read: the registry checks the address and stores nothing.
  const draftChange = readTool({
    name: 'supplier_draft_change',
    description: 'Check a new address and show what would change. Changes nothing. Call supplier_lookup before this.',
    owner: 'procurement',
    input: addressChange,
    output: draft,
    resource,
    needs: [lookup],
    authorize: mayEdit,
    timeoutMs: 5_000,
    run: (input, ctx) =>
      request(`${supplierUrl(input)}/draft?address=${encodeURIComponent(input.address)}`, draft, ctx),
  });

  const commitChange = writeTool({
    name: 'supplier_commit_change',
    description: 'Apply a drafted address, given as the `to` of its draft. A second person is asked to approve it.',
    owner: 'procurement',
    input: addressChange,
    output: change,
    resource,
    needs: [draftChange],
    authorize: mayEdit,
    // The version comes from the draft and not from the model, so the approval is for the record as it was seen.
    prepare({ supplier_id, address }, ctx) {
      const { from, to, version } = ctx.fact(draftChange);
      if (address !== to)
        throw new Conflict('The latest draft is for another address. Draft this one, then commit it.');
      return {
        summary: `Move ${supplier_id} (version ${version}) from ${JSON.stringify(from)} to ${JSON.stringify(to)}`,
        data: { version },
      };
    },
    approval: true,
    // Readback itself refuses the person who asked, whatever their rights.
    canApprove: (approver, _input, ctx) => may(approver, 'approve', ctx),
    timeoutMs: 5_000,
    execute: (input, ctx) =>
      request(`${supplierUrl(input)}/changes`, change, ctx, {
        key: ctx.idempotencyKey,
        body: { address: input.address, expected_version: ctx.prepared.version },
      }),
    // By key, since the supplier's present address would not tell whose change it was.
    readBack: (_input, ctx) =>
      request(at(`/changes?key=${encodeURIComponent(ctx.idempotencyKey)}`), change.nullable(), ctx),
    matches: (input, found, ctx) =>
      found.supplier_id === input.supplier_id &&
      found.address === input.address &&
      found.version === ctx.prepared.version + 1,
    // Safe because the registry answers a repeated key with the change that it already made.
    dedupesForMs: 86_400_000,
  });

  return [lookup, draftChange, commitChange];
}
