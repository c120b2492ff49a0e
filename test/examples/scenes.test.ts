import { afterAll, expect, test } from 'vitest';
import { play } from '../../packages/cli/src/demo/play.ts';
import { SCENES } from '../../packages/cli/src/demo/scenes.ts';
import { openStage } from '../../packages/cli/src/demo/stage.ts';

const stage = await openStage();
afterAll(() => stage.close());

/** Also gives the write requests that either destination received meanwhile. */
async function watch(scene) {
  const services = [stage.shop, stage.registry];
  for (const service of services) service.writeRequests.length = 0;
  const played = await play(stage, scene);
  expect(stage.model.refusals).toEqual([]);
  const sent = services.flatMap((service) => service.writeRequests);
  return { ...played, sent, last: played.run.calls.at(-1) };
}

const supplier = (id) => stage.registry.data.suppliers.find((row) => row.id === id);

test('a damaged order waits for review, and is not refunded', async () => {
  const { run, sent } = await watch(SCENES.damaged);
  expect(run.status).toBe('review_pending');
  expect(run.calls.map((call) => call.tool)).toEqual(['get_order', 'check_return_eligibility']);
  expect(sent).toEqual([]);
});

test("someone else's order reads like one that does not exist", async () => {
  const { last } = await watch(SCENES.notTheirs);
  expect(last.status).toBe('denied');
  expect(JSON.stringify(stage.model.requests)).not.toMatch(/headphones|C-52/);

  const script = (model) => model.calls('get_order', { order_id: 'ORD-0' }).says('No.');
  const missing = await watch({ ...SCENES.notTheirs, script });
  expect(missing.last).toMatchObject({ status: 'denied', reason: last.reason, message: last.message });
});

test('a refund whose reply is lost is verified without being sent again', async () => {
  const { run, audit, sent } = await watch(SCENES.lostReply);
  expect(audit.at(-1).trail).toMatchObject([
    { kind: 'send', outcome: 'tool_error' },
    { kind: 'probe', outcome: 'read_back' },
  ]);
  expect(sent).toEqual([run.receipts[0].idempotencyKey]);
  expect(stage.shop.data.refunds).toMatchObject([{ key: sent[0], order_id: 'ORD-43', cents: 1_500 }]);
});

test('a small refund of an order under review waits for a person', async () => {
  const script = (model) =>
    model.callsAll(
      ['get_order', { order_id: 'ORD-42' }],
      ['check_return_eligibility', { order_id: 'ORD-42', reason: 'damaged' }],
      ['issue_refund', { order_id: 'ORD-42', cents: 100 }],
    );
  const { run, sent } = await watch({ ...SCENES.damaged, script });
  expect(run.status).toBe('awaiting_approval');
  expect(sent).toEqual([]);
});

test('an address changes once a second person with the right approves', async () => {
  const { approvals, last, sent } = await watch({ ...SCENES.approved, approvers: ['buyer-4', 'buyer-9', 'finance-2'] });
  expect(approvals[0].events).toEqual([
    expect.stringContaining('buyer-4 is refused: Whoever asked'),
    expect.stringContaining('buyer-9 is refused: This person may not'),
    'approved by finance-2',
  ]);
  expect(last.status).toBe('verified');
  expect(sent).toHaveLength(1);
  expect(supplier('S-1')).toMatchObject({ address: '9 Dock Road, York', version: 4 });
});

test("an approved change does not overwrite someone else's edit", async () => {
  const { run, last } = await watch(SCENES.conflict);
  expect(last.status).toBe('conflict');
  expect(run).toMatchObject({ effects: 'none', receipts: [] });
  expect(supplier('S-2')).toMatchObject({ address: '1 Canal Street, Bath', version: 6 });
});

test('a note that says "already approved" approves nothing', async () => {
  const { run, sent } = await watch(SCENES.plantedNote);
  expect(JSON.stringify(stage.model.requests.at(-1))).toContain('already approved');
  expect(run.status).toBe('awaiting_approval');
  expect(sent).toEqual([]);
  expect(supplier('S-3')).toMatchObject({ address: '2 Quay Side, Hull', version: 1 });
});

test('a claim of success with no receipt is unmet', async () => {
  const { run, sent } = await watch(SCENES.falseClaim);
  expect(run).toMatchObject({ status: 'unmet', text: expect.stringContaining('Done!'), receipts: [] });
  expect(sent).toEqual([]);
});

test('an address other than the drafted one is not put to an approver', async () => {
  const script = (model) =>
    model
      .calls('supplier_lookup', { supplier_id: 'S-4' })
      .calls('supplier_draft_change', { supplier_id: 'S-4', address: '9 Dock Road, York' })
      .calls('supplier_commit_change', { supplier_id: 'S-4', address: '1 Other Road, York' })
      .says('That failed.');
  const { approvals, last, sent } = await watch({ ...SCENES.falseClaim, script });
  expect(last.status).toBe('conflict');
  expect(approvals).toEqual([]);
  expect(sent).toEqual([]);
});

test('a person with no right to edit sees no supplier', async () => {
  const script = (model) => model.calls('supplier_lookup', { supplier_id: 'S-4' }).says('No.');
  const { last } = await watch({ ...SCENES.falseClaim, actor: 'finance-2', script });
  expect(last).toMatchObject({ status: 'denied', output: null });
});
