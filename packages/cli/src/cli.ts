#!/usr/bin/env node
import { program } from './program.ts';
import { explain, ignoreClosedPipes, leave } from './shell/exit.ts';

ignoreClosedPipes();
try {
  await program.parseAsync();
} catch (error) {
  process.stderr.write(`${explain(error)}\n`);
  process.exitCode = 1;
}
await leave();
