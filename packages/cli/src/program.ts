// The commands and their options. A command's code is loaded when it runs, which keeps `--help` quick.
import { Command, Option } from 'commander';
import { addFleetCommands } from './program/fleet.ts';
import { lazily, listOf, withPeriod, withRunFilters } from './program/kit.ts';
import { addRepairCommands } from './program/repair.ts';
import { host, json, names, port, seconds } from './shell/values.ts';

declare const READBACK_VERSION: string;

const files = {
  approvals: lazily(() => import('./commands/approvals.ts')),
  deliveries: lazily(() => import('./commands/deliveries.ts')),
  demo: lazily(() => import('./commands/demo.ts')),
  dev: lazily(() => import('./commands/dev.ts')),
  init: lazily(() => import('./commands/init.ts')),
  migrate: lazily(() => import('./commands/migrate.ts')),
  operations: lazily(() => import('./commands/operations.ts')),
  reconcile: lazily(() => import('./commands/reconcile.ts')),
  run: lazily(() => import('./commands/run.ts')),
  runs: lazily(() => import('./commands/runs.ts')),
  start: lazily(() => import('./commands/start.ts')),
};

const FILE_HELP = `
With --file, the options fill in what a line leaves out. A line with no idempotencyKey gets one from its content
and --key, so the file is safe to run again. Exits 0 once every task is stored, 2 if a line was refused.`;

export const program = new Command('readback')
  .description('Runs Claude tool-use loops on workers, and reads every write back before calling it done.')
  .version(READBACK_VERSION)
  .option('--config <file>', 'the config (default: readback.config.ts, .mts or .mjs)')
  .option('--data <dir>', 'an embedded database, in place of DATABASE_URL')
  .option('--json', 'print JSON')
  .configureHelp({ showGlobalOptions: true });

program
  .command('demo')
  .description('show the worked examples, with no server and no key')
  .option('--live', 'ask Claude with ANTHROPIC_API_KEY, in place of the scripted model')
  .option('--serve', 'leave them waiting in the console, and print a link to it')
  .option('--port <number>', 'with --serve (default: PORT, or 8080)', port)
  .action(files.demo('demo'));

program
  .command('init')
  .description('add a config with one read, one write and a test to this folder')
  .action(files.init('init'));

program
  .command('dev')
  .description(
    'run everything in one process, on an embedded database in .readback/; reads .env, and reloads on change',
  )
  .option('--port <number>', 'for the API (default: PORT, or 8080)', port)
  .action(files.dev('dev'));

program.command('migrate').description('create or upgrade the schema').action(files.migrate('migrate'));

program
  .command('start')
  .description('run some or all roles against DATABASE_URL, with queues on REDIS_URL if it is set')
  .option('--roles <names>', 'any of api,turn,tool,reconciler (default: all)', names)
  .option('--tools <names>', 'the tools that the tool role runs (default: all)', names)
  .option('--port <number>', 'for the API and the health routes (default with the api role: PORT, or 8080)', port)
  .option('--host <address>', 'the address to listen on (default: 127.0.0.1)', host)
  .action(files.start('start'));

program
  .command('run')
  .description('submit a task and wait for its outcome, or submit a file of tasks')
  .argument('[input]', 'the message, or - to read it from stdin')
  .addOption(new Option('--file <path>', 'tasks, one JSON object to a line, or - for stdin').conflicts('followUp'))
  .option('--agent <name>', 'needed when the config has more than one')
  .option('--tenant <name>', 'the tenant (default: default)')
  .option('--actor <id>', 'the person that it acts for (default: cli)')
  .option('--claims <json>', "that person's claims", json)
  .option('--key <key>', 'an idempotency key: the same task again gives the same run')
  .addOption(new Option('--follow-up <run>', 'add the message to this run').conflicts(['key', 'claims']))
  .option('--no-wait', 'return once the task is stored')
  .addHelpText('after', '\nExits 0 for `answered` (or `queued`, with --no-wait), 2 for another status, 1 for an error.')
  .addHelpText('after', FILE_HELP)
  .action(files.run('run'));

const runs = program.command('runs').description('list, inspect and cancel runs');
withRunFilters(listOf(runs))
  .option('--reason <reason>', 'that wait for this reason, such as no_worker; with --tool, that wait on that tool')
  .addOption(
    new Option('--stuck', 'count the runs that wait, by reason, and say what to do').conflicts([
      'status',
      'since',
      'until',
      'limit',
      'cursor',
    ]),
  )
  .action(files.runs('list'));
runs.command('show <id>').description("a run's status, timeline, calls, receipts and text").action(files.runs('show'));
runs.command('audit <id>').description('what was decided about each call, and by whom').action(files.runs('audit'));
runs.command('cancel <id>').description('stop a run; a write in flight is still settled').action(files.runs('cancel'));

const approvals = program.command('approvals').description('list and decide the writes that await a person');
listOf(approvals)
  .option('--run <id>', 'of this run')
  .option('--status <status>', 'with this status, or any (default: pending)')
  .action(files.approvals('list'));
approvals.command('show <id>').description('a write and the facts behind it').action(files.approvals('show'));
for (const decision of ['approve', 'deny'] as const) {
  approvals
    .command(`${decision} <id>`)
    .description(`${decision} a write; the config says who may`)
    .requiredOption('--actor <id>', 'the person who decides')
    .option('--claims <json>', "that person's claims", json)
    .option('--reason <text>', 'why')
    .action(files.approvals(decision));
}

const operations = program.command('operations').description('list writes, and settle those in doubt');
withPeriod(listOf(operations))
  .option('--status <status>', 'with this status, such as unconfirmed')
  .option('--tool <name>', 'of this tool')
  .option('--tool-version <version>', 'begun by this version of the tool')
  .option('--resource <name>', 'to this resource, such as order:A1')
  .option('--run <id>', 'of this run')
  .action(files.operations('list'));
operations.command('show <id>').description('what to look for at the destination').action(files.operations('show'));
operations
  .command('resolve <id>')
  .description('record what a person found at the destination')
  .requiredOption('--outcome <outcome>', 'applied or not_applied')
  .requiredOption('--actor <id>', 'the person who looked')
  .requiredOption('--reason <text>', 'how the outcome was established')
  .action(files.operations('resolve'));
operations
  .command('recheck <id>')
  .description('have a reconciler ask the destination again')
  .option('--wait <seconds>', 'how long to wait for the finding', seconds, 10)
  .action(files.operations('recheck'));

const deliveries = program.command('deliveries').description('list webhook deliveries, and send dead ones again');
listOf(deliveries)
  .option('--status <status>', 'pending, delivered or dead')
  .option('--run <id>', 'of this run')
  .action(files.deliveries('list'));
deliveries.command('show <id>').description('a delivery and its latest attempt').action(files.deliveries('show'));
deliveries
  .command('redeliver [id]')
  .description('send a delivery again')
  .option('--dead', 'every dead delivery, in place of one id')
  .option('--tenant <name>', 'with --dead: of this tenant')
  .action(files.deliveries('redeliver'));

program
  .command('reconcile')
  .description('ask about every write that is not final, then exit; for cron')
  .option('--wait <seconds>', 'how long to wait for the findings', seconds, 120)
  .addHelpText('after', '\nExits 0 when no write is in doubt, 2 when one still is, 1 for an error.')
  .action(files.reconcile('reconcile'));

addFleetCommands(program);
addRepairCommands(program, runs);
