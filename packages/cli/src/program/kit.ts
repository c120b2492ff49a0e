import type { Command } from 'commander';

type Handler = (flags: never, ...args: never[]) => Promise<void>;
type Action = (this: Command) => Promise<void>;

/** Gives actions that call an export of the file with the options, then the arguments. */
export function lazily<Name extends string>(load: () => Promise<Record<Name, Handler>>): (name: Name) => Action {
  return (name) =>
    async function () {
      await (await load())[name](this.optsWithGlobals() as never, ...(this.processedArgs as never[]));
    };
}

export function listOf(group: Command): Command {
  return group
    .command('list', { isDefault: true })
    .description(`list ${group.name()}, newest at the top (the default)`)
    .option('--tenant <name>', 'of this tenant')
    .option('--limit <count>', 'how many to show (default: 50)')
    .option('--cursor <cursor>', 'go on from an earlier page');
}

export function withPeriod(command: Command): Command {
  return command
    .option('--since <when>', 'begun at or after this: an ISO time, or how long ago, such as 2h')
    .option('--until <when>', 'begun before this');
}

export function withRunFilters(command: Command): Command {
  command
    .option('--status <status>', 'with this status')
    .option('--agent <name>', 'of this agent')
    .option('--tool <name>', 'with a call of this tool');
  return withPeriod(command);
}
