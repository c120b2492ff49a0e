import { type Command, Option } from 'commander';
import { lazily, listOf, withRunFilters } from './kit.ts';

const files = {
  keys: lazily(() => import('../commands/keys.ts')),
  repair: lazily(() => import('../commands/repair.ts')),
};

export function addRepairCommands(program: Command, runs: Command): void {
  withRunFilters(program.command('retry [id]'))
    .description('continue a run that ended through an outage, or all such runs that match')
    .option('--tenant <name>', 'of this tenant')
    .option('--dry-run', 'count the runs that match, and change nothing')
    .option('--note <text>', 'why, for the log of actions')
    .action(files.repair('retry'));

  runs
    .command('erase <id>')
    .description("remove a run's content for good; its statuses and the proof of its writes stay")
    .option('--reason <text>', 'why, for the log of actions')
    .action(files.repair('erase'));

  listOf(program.command('actions').description('list who cancelled, retried, decided, erased or paused what'))
    .option('--action <name>', 'of this kind, such as retry or approve')
    .option('--run <id>', 'on this run')
    .option('--key <id>', 'by this key')
    .option('--actor <id>', 'by this person')
    .action(files.repair('actions'));

  const keys = program.command('keys').description('create, list and revoke API keys');
  keys.command('list', { isDefault: true }).description('list keys (the default)').action(files.keys('list'));
  keys
    .command('create')
    .description('print a new key, which cannot be shown again')
    .option('--tenant <name>', 'the tenant that the key speaks for')
    .addOption(new Option('--all-tenants', 'span all tenants, for an operator key').conflicts('tenant'))
    .requiredOption('--role <role>', 'submitter, approver or operator')
    .requiredOption('--name <name>', 'who or what holds the key')
    .option('--expires <when>', 'an ISO time, or a duration such as 90d (default: never)')
    .action(files.keys('create'));
  keys.command('revoke <id>').description('stop a key from working').action(files.keys('revoke'));
}
