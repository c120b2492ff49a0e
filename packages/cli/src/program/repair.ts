import { type Command, Option } from 'commander';
import { lazily } from './kit.ts';

const files = { keys: lazily(() => import('../commands/keys.ts')) };

export function addRepairCommands(program: Command, _runs: Command): void {
  const keys = program.command('keys').description('create, list and revoke API keys');
  keys.command('list', { isDefault: true }).description('list keys (the default)').action(files.keys('list'));
  keys
    .command('create')
    .description('print a new key, which cannot be shown again')
    .option('--tenant <name>', 'the tenant that the key speaks for')
    .addOption(new Option('--all-tenants', 'span all tenants, for an operator key').conflicts('tenant'))
    .requiredOption('--role <role>', 'submitter, approver or operator')
    .requiredOption('--name <name>', 'who or what holds the key')
    .action(files.keys('create'));
  keys.command('revoke <id>').description('stop a key from working').action(files.keys('revoke'));
}
