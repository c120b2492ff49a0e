// The commands and their options. A command's code is loaded when it runs, which keeps `--help` quick.
import { Command, Option } from 'commander';
import { host, names, port } from './shell/values.ts';

declare const READBACK_VERSION: string;

type Handler = (flags: never, ...args: never[]) => Promise<void>;

/** Calls an export of a command's file with the options, then the arguments. */
function lazily<Name extends string>(load: () => Promise<Record<NoInfer<Name>, Handler>>, name: Name) {
  return async function (this: Command): Promise<void> {
    await (await load())[name](this.optsWithGlobals() as never, ...(this.processedArgs as never[]));
  };
}

export const program = new Command('readback')
  .description('Runs Claude tool-use loops on workers, and reads every write back before calling it done.')
  .version(READBACK_VERSION)
  .option('--config <file>', 'the config (default: readback.config.ts or .mjs)')
  .option('--data <dir>', 'an embedded database, in place of DATABASE_URL')
  .option('--json', 'print JSON')
  .configureHelp({ showGlobalOptions: true });

program
  .command('migrate')
  .description('create or upgrade the schema')
  .action(lazily(() => import('./commands/migrate.ts'), 'migrate'));

program
  .command('start')
  .description('run some or all roles against DATABASE_URL')
  .option('--roles <names>', 'any of api,turn,tool,reconciler (default: all)', names)
  .option('--tools <names>', 'the tools that the tool role runs (default: all)', names)
  .option('--port <number>', 'for the API and the health routes (default with the api role: PORT, or 8080)', port)
  .option('--host <address>', 'the address to listen on (default: 127.0.0.1)', host)
  .action(lazily(() => import('./commands/start.ts'), 'start'));

const loadKeys = () => import('./commands/keys.ts');
const keys = program.command('keys').description('create, list and revoke API keys');
keys
  .command('create')
  .description('print a new key, which cannot be shown again')
  .option('--tenant <name>', 'the tenant that the key speaks for')
  .addOption(new Option('--all-tenants', 'span all tenants, for an operator key').conflicts('tenant'))
  .requiredOption('--role <role>', 'submitter, approver or operator')
  .requiredOption('--name <name>', 'who or what holds the key')
  .action(lazily(loadKeys, 'create'));
keys.command('list', { isDefault: true }).description('list keys').action(lazily(loadKeys, 'list'));
keys.command('revoke <id>').description('stop a key from working').action(lazily(loadKeys, 'revoke'));
