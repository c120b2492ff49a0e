import { expect, test } from 'vitest';
import { Project, SLOW } from '../cli/project.ts';

const caller = (url: string, key: string) => async (path: string, body?: object) => {
  const init = {
    method: body ? 'POST' : 'GET',
    headers: { Authorization: `Bearer ${key}` },
    body: JSON.stringify(body),
  };
  return (await fetch(`${url}/v1/${path}`, init)).json();
};

test('`demo --serve` has work waiting for each role, and answers whatever it is sent', SLOW, async () => {
  const demo = new Project().spawn('demo', '--serve', '--port', '0');
  const [url, keys] = (await demo.line('stdout', /^http:\/\/127\.0\.0\.1:/)).split('/#/sign-in?keys=');
  const [approver, operator, submitter] = keys.split(',').map((key) => caller(url, key));

  const { data: approvals } = await approver('approvals');
  async function decide(tool, decision) {
    const { id, runId } = approvals.find((approval) => approval.tool === tool);
    await approver(`approvals/${id}`, { decision, actor: { id: 'finance-2' } });
    return approver(`runs/${runId}?wait=30`);
  }
  expect(await decide('issue_refund', 'deny')).toMatchObject({
    status: 'declined',
    text: expect.stringMatching(/^I could not/),
  });
  expect(await decide('supplier_commit_change', 'approve')).toMatchObject({ status: 'answered', effects: 'applied' });

  const { data: inDoubt } = await operator('operations?status=unconfirmed');
  expect(inDoubt).toMatchObject([{ input: { order_id: 'ORD-44' } }]);
  expect(await operator(`operations/${inDoubt[0].id}/recheck?wait=30`, {})).toMatchObject({ status: 'verified' });
  expect((await operator('workers')).data).toHaveLength(1);

  const { data: runs } = await operator('runs?idempotencyKey=ticket-983');
  const [, { calls: reads }] = (await operator(`runs/${runs[0].id}/turns`)).data;
  expect(reads.map(({ phases }) => phases.filter(({ status }) => status === 'running').length)).toEqual([1, 1, 2]);

  const cases = [
    ['returns', 'C-17', 'Did ord-47 arrive?', 'mouse mat'],
    ['returns', 'C-17', 'Please refund ORD-999.', 'I could not do that'],
    ['returns', 'C-17', 'Tell me a joke.', 'I am a scripted model'],
    ['supplier', 'buyer-4', 'Where is S-4?', 'Dale Glass is at'],
    ['supplier', 'C-17', 'Where is S-4?', 'I could not do that'],
  ];
  const answers = await Promise.all(
    cases.map(([agent, id, input]) => submitter('runs?wait=30', { agent, actor: { id }, input })),
  );
  expect(answers.map(({ text }) => text)).toEqual(cases.map((each) => expect.stringContaining(each[3])));
  expect(await submitter(`runs/${answers[2].id}/messages?wait=30`, { input: 'Refund ORD-47.' })).toMatchObject({
    status: 'answered',
    receipts: [{ output: { order_id: 'ORD-47', cents: 1_200 } }],
  });

  expect(await demo.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
});
