// `pnpm bench [CASE…]`: each interface at a usual size and at ten times that, on real processes and servers.
import { commandCases } from './cases/command.ts';
import { consolePages } from './cases/console.ts';
import { fleetCases } from './cases/fleet.ts';
import { interfaceCases } from './cases/interfaces.ts';
import { ledger } from './cases/ledger.ts';
import { idle, soak } from './cases/uptime.ts';

const USUAL_CASES = { ...commandCases, ...interfaceCases, idle, ...fleetCases };
/** Each of these takes 10 to 20 minutes, so it runs when it is named. */
const CASES = { ...USUAL_CASES, ledger, console: consolePages, soak };

process.on('SIGINT', () => process.exit(130));
process.setMaxListeners(0);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL_CASES)) {
  if (!Object.hasOwn(CASES, name)) throw new Error(`There is no case "${name}". Choose from ${Object.keys(CASES)}.`);
  console.log(name, await CASES[name]());
}
