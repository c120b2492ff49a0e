import { type Catalogue, lacksOf, type Stranded, sumStranded } from '@readback/core';
import { findOpenWork, type Ledger, loadRuns } from '@readback/ledger';

const BATCH = 500;

/** `next` is the config to be deployed. */
export async function findStranded(ledger: Ledger, next: Catalogue): Promise<Stranded[]> {
  const { withoutCalls, runIds } = await findOpenWork(ledger);
  const found: Stranded[] = withoutCalls
    .filter(({ agent }) => !next.agents.has(agent))
    .map(({ agent, ...count }) => ({ lacks: { agent }, ...count }));
  for (let from = 0; from < runIds.length; from += BATCH) {
    const requests = runIds.slice(from, from + BATCH).map((id) => ({ id, known: undefined }));
    for (const { run } of (await loadRuns(ledger, requests)).loaded) {
      if (run) found.push(...lacksOf(next, run).map((lacks) => ({ lacks, runs: 1, exampleRunId: run.origin.id })));
    }
  }
  return sumStranded(found);
}
