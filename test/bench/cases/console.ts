// How soon each page of the console shows its content in Chromium, on a small ledger and a large one.
import pg from 'pg';
import { inTurns, msOf } from '../measure.ts';
import { copyRun, FINISHED } from '../seed.ts';
import { ALL_ROLES, onStage, USUAL } from '../stage.ts';

async function timePages(stage, finished: number, calls: number) {
  const [answered, waiting] = await Promise.all([stage.run(USUAL), stage.run('lookup_0 waive')]);
  const wide = await stage.run('lookup_0 '.repeat(calls).trim());
  const seeder = new pg.Client(stage.postgres.url);
  await seeder.connect();
  await copyRun(seeder, answered.id, answered.receipts[0].operationId, finished);
  await copyRun(seeder, waiting.id, waiting.calls[1].approvalId, finished / 10);
  await seeder.query('analyze');
  const middle = await seeder.query('select id from readback.runs order by id offset $1 limit 1', [finished / 2]);
  await seeder.end();

  const { id } = middle.rows[0];
  const keys = {
    operator: await stage.readback('keys', 'create', '--all-tenants', '--role', 'operator', '--name', 'bench'),
    approver: await stage.readback('keys', 'create', '--tenant', 'acme', '--role', 'approver', '--name', 'bench'),
  };
  const pages = {
    Runs: ['operator', '/runs', 'tbody tr'],
    'Runs, half way back': ['operator', `/runs?cursor=${id}`, 'tbody tr'],
    'Search by id or key': ['operator', `/runs?q=${id}`, 'tbody tr'],
    Run: ['operator', `/runs/${wide.id}`, 'li.call'],
    Fleet: ['operator', '/fleet', '.recharts-rectangle'],
    Approvals: ['approver', '/approvals', '.inbox-list li'],
  };

  // Importing it installs Chromium, which no other case needs.
  const { launchBrowser } = await import('../../support/browser.ts');
  await using browser = await launchBrowser();
  const times = {};
  for (const [name, [role, path, content]] of Object.entries(pages)) {
    const page = await browser.newPage();
    const go = (to: string, selector: string) =>
      msOf(async () => {
        await page.goto(`${stage.api.url}/#${to}`, { waitUntil: 'commit' });
        await page.waitForFunction((wanted) => document.querySelector(wanted), selector);
      });
    await go(`/sign-in?keys=${keys[role]}`, 'nav');
    times[name] = await inTurns(7, {
      'by its address': () => page.goto('about:blank').then(() => go(path, content)),
      'from another page': async () => {
        await page.goto('about:blank');
        await go('/none', '.empty');
        return go(path, content);
      },
    });
    await page.close();
  }
  console.log(`${finished} finished runs, and a run of ${calls} calls`);
  console.table(times);
}

export async function consolePages(): Promise<string> {
  await onStage({ roles: ALL_ROLES }, (stage) => timePages(stage, 1_000, 10));
  await onStage({ roles: ALL_ROLES, budget: { toolCalls: 1_000 } }, (stage) => timePages(stage, FINISHED, 1_000));
  return 'in ms';
}
