import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { checkWriteTool, startTestApp } from 'readback/testing';
import config, { tickets } from './readback.config.ts';

const app = await startTestApp(config, { actor: { id: 'staff-3', claims: { team: 'facilities' } } });
after(() => app.stop().then(tickets.close));

const countTickets = async () => (await tickets.call('list_tickets')).tickets.length;

test('a ticket waits for approval, and is opened one time though the reply is lost', async () => {
  app.model.calls('list_tickets').calls('open_ticket', { title: 'Lift 2 is stuck' }).says('I have opened a ticket.');
  app.faults.loseReply('open_ticket');

  const waiting = await app.run('Lift 2 is stuck.');
  assert.equal(await countTickets(), 0);
  const run = await app.approve(waiting);

  assert.deepEqual(run.receipts[0]?.output, { id: 1, title: 'Lift 2 is stuck' });
  assert.equal(await countTickets(), 1);
});

test('someone of another team is refused', async () => {
  app.model.calls('list_tickets').says('I cannot show you those.');
  const run = await app.run('What is open?', { actor: { id: 'visitor' } });
  assert.equal(run.calls[0]?.status, 'denied');
});

test('open_ticket keeps its promises', async () => {
  const tool = tickets.tools.find(({ name }) => name === 'open_ticket');
  assert.ok(tool?.kind === 'write');
  await checkWriteTool(tool, {
    input: { title: 'A check' },
    wrong: [{ title: 'Another' }],
    countEffects: countTickets,
  });
});
