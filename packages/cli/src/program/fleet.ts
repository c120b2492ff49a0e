import { type Command, Option } from 'commander';
import { lazily } from './kit.ts';

const files = {
  doctor: lazily(() => import('../commands/doctor.ts')),
  fleet: lazily(() => import('../commands/fleet.ts')),
};

const DOCTOR_HELP = `
With --config FILE, it also names the open work that a deploy of that config would strand.
Exits 0 when no check fails (a warning is no failure), 2 when one does, 1 for an error.`;

function withPauseTarget(command: Command): Command {
  return command
    .addOption(new Option('--tool <name>', 'the calls of this tool').conflicts(['tenant', 'writes']))
    .addOption(new Option('--tenant <name>', 'the turns and calls of this tenant').conflicts('writes'))
    .option('--writes', 'the calls of every write tool')
    .option('--reason <text>', 'why, for the log of actions');
}

export function addFleetCommands(program: Command): void {
  program
    .command('doctor')
    .description('check the servers, the schema, the workers and what holds work up')
    .addHelpText('after', DOCTOR_HELP)
    .action(files.doctor('doctor'));
  program
    .command('workers')
    .description('list the live processes, with their roles, tools and versions')
    .action(files.fleet('workers'));
  withPauseTarget(program.command('pause'))
    .description('hold back work in the whole fleet; with no option, list the pauses')
    .action(files.fleet('pause'));
  withPauseTarget(program.command('resume')).description('end a pause').action(files.fleet('resume'));
}
