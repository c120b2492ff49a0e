// A write's way: propose it, and once its intent is committed send it and read it back.
import {
  type Failure,
  handOver,
  type Json,
  LIMITS,
  operationOf,
  pauseOver,
  pinnedVersion,
  postpone,
  proposeWrite,
  type ReadyTool,
  recordFailure,
  recordSend,
  resourceKey,
  type SendOutcome,
  storedText,
  toolAtVersion,
  type WriteTool,
  withholdResend,
} from '@readback/core';
import {
  contextOf,
  type Engine,
  isPlaceTaken,
  keptOf,
  type Lease,
  observeTool,
  readBack,
  type ToolPass,
} from '@readback/engine';
import { failed, failureFrom, gatekeepers, isFailure } from './gate.ts';
import { type Proposed, propose } from './propose.ts';

type Write = ReadyTool<WriteTool>;

/** `proposing` holds the resources for which this process is preparing an intent, to spare the ledger the race. */
export async function runWrite(
  engine: Engine,
  lease: Lease,
  current: Write,
  pass: ToolPass,
  proposing: Set<string>,
): Promise<void> {
  const { call, state } = lease;
  // The gate is code of the paused tool too, and a refusal from it would end the resends for good.
  if (call.operation?.doubt && pauseOver(engine.runs.holds.parsed, state.origin.tenant, call)) {
    return lease.commit((draft) => withholdResend(draft, call.index));
  }
  const tool = toolAtVersion(current, pinnedVersion(call));
  if (!tool) return lease.commit((draft) => postpone(draft, call.index, 'version_missing'));

  const key = resourceKey(state.origin, call);
  // An operation already holds its resource.
  const isBusy = proposing.has(key) && !call.operation;
  if (isBusy && call.gate) return waitForResource(lease);
  proposing.add(key);
  const proposed = await commitIntent(engine, lease, tool, current, isBusy).finally(
    () => isBusy || proposing.delete(key),
  );
  if (!proposed) return;
  if (isFailure(proposed)) return pass.report(proposed);

  pass.begin();
  const outcome = await send(engine, lease, tool, proposed);
  pass.report(outcome);
  await lease.commit((draft) => recordSend(draft, call.index, outcome));
}

function waitForResource(lease: Lease): Promise<void> {
  return lease.commit((draft) => postpone(draft, lease.claim.step, 'resource_locked'));
}

/** Gives undefined if the step ended in neither an intent nor a failure. */
async function commitIntent(
  engine: Engine,
  lease: Lease,
  tool: Write,
  current: Write,
  isBusy: boolean,
): Promise<Proposed | Failure | undefined> {
  const index = lease.claim.step;
  const proposed = await propose(engine, lease, tool, current, isBusy);
  if (isFailure(proposed)) {
    await lease.commit((draft) => recordFailure(draft, index, gatekeepers(engine.catalogue, tool), proposed));
    return proposed;
  }
  if (lease.isStopping) {
    await lease.commit((draft) => handOver(draft, index));
    return undefined;
  }
  try {
    const next = await lease.commit((draft) => proposeWrite(draft, index, proposed.proposal));
    return next === 'send' ? proposed : undefined;
  } catch (error) {
    if (!isPlaceTaken(error)) throw error;
    await waitForResource(lease);
    return undefined;
  }
}

async function send(engine: Engine, lease: Lease, tool: Write, { input, proposal }: Proposed): Promise<SendOutcome> {
  const { state, call } = lease;
  const { neighbours } = proposal;
  const operation = operationOf(call);
  // Others rely on the attempt being over by the time in its intent. A worker that was held up leaves it unsent.
  const leftMs = operation.attemptEndsAt - engine.runs.clock.now();
  if (!lease.isLive || leftMs < operation.terms.timeoutMs / 2) return failed('unavailable');

  let returned: unknown;
  try {
    returned = await observeTool(engine, lease, 'execute', () =>
      lease.within(leftMs, (bounds) => tool.definition.execute(input, contextOf({ state, call, neighbours }, bounds))),
    );
  } catch (err) {
    return failureFrom(engine, lease, err);
  }

  if (!tool.definition.readBack) {
    const shaping = lease.within(tool.timeoutMs, () => keptOf(engine, lease, tool, returned));
    return { kind: 'acknowledged', ...(await shaping.catch(() => ({ outputProblem: 'Its schema took too long.' }))) };
  }
  const answeredAt = engine.runs.clock.now();
  const response = asStored(returned);
  const answered = { ...call, operation: { ...operation, response } };
  return {
    kind: 'read_back',
    response,
    answeredAt,
    finding: await readBack(engine, lease, tool, { state, call: answered, neighbours }),
  };
}

/** `readBack` sees the reply in the same form now as it would in a later probe. One that cannot be stored is null. */
function asStored(returned: unknown): Json {
  try {
    const text = storedText(returned);
    return text.length <= LIMITS.storedOutputChars ? JSON.parse(text) : null;
  } catch {
    return null;
  }
}
