// `pnpm replay [DIR]` plays recorded Messages API replies through the SDK and a turn worker.
import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { EXPECTATIONS } from './expectations.ts';
import { replay } from './replay.ts';
import { openStage } from './stage.ts';

const [given] = process.argv.slice(2);
// pnpm runs scripts in the package's folder, and says where it was called from.
const folder = given
  ? resolve(process.env.INIT_CWD ?? '', given)
  : join(import.meta.dirname, '../../../shared/recorded');
if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
  console.error(`There is no folder at ${folder}, so name the one with the recordings: pnpm replay DIR`);
  process.exit(1);
}

// A recording that has gone missing fails too.
const files = new Set([...readdirSync(folder).filter((file) => !/^\.|\.md$/.test(file)), ...EXPECTATIONS.keys()]);
const stage = await openStage();
let failures = 0;
for (const file of files) {
  try {
    await replay(stage, folder, file);
    console.log(`ok      ${file}`);
  } catch (error) {
    failures++;
    console.log(`FAILED  ${file}\n${(error as Error).message.replace(/^/gm, '        ')}`);
  }
}
await stage.close();

console.log(`\n${files.size - failures} of ${files.size} recordings passed.`);
process.exitCode = failures > 0 ? 1 : 0;
