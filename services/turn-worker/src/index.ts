import {
  claimStep,
  continuedWait,
  enqueue,
  LIMITS,
  mayStreamSensitive,
  outputRoom,
  recordTurn,
  TURN,
  TURN_QUEUE,
} from '@readback/core';
import {
  type Engine,
  guardTurns,
  type Lease,
  metricsOf,
  type Service,
  startWorker,
  type TurnGuard,
} from '@readback/engine';
import { createModel, type Model } from '@readback/model';
import { reportOn, spentOn } from './report.ts';

export function startTurnWorker(engine: Engine): Service {
  const { config, settings, agents } = engine.catalogue;
  const model = createModel(config.anthropic, { idleMs: settings.streamIdleMs });
  const guard = guardTurns(engine);
  const worker = startWorker(engine, {
    queue: TURN_QUEUE,
    concurrency: Math.min(settings.turnConcurrency, config.limits?.modelConcurrency ?? Infinity),
    guard,
    claim(draft, step, clearance) {
      const claim = claimStep(draft, step, TURN_QUEUE, clearance);
      if (!claim || agents.has(draft.origin.agent)) return claim;
      // In the middle of a deploy, another worker may have this agent.
      enqueue(draft, TURN, TURN_QUEUE, continuedWait(draft, TURN, 'version_missing'));
      return null;
    },
    work: (lease) => takeTurn(engine, model, guard, lease),
  });
  return { stop: () => worker.stop().then(model.close) };
}

async function takeTurn(engine: Engine, model: Model, guard: TurnGuard, lease: Lease): Promise<void> {
  const { catalogue, snapshots, runs, broadcaster, log } = engine;
  const { state } = lease;
  const runId = state.origin.id;
  const [snapshot, messages] = await lease.patiently(() =>
    Promise.all([snapshots.load(state.origin.snapshotId), runs.history(state)]),
  );
  const maxTokens = outputRoom(state.run, snapshot, catalogue.prices.get(snapshot.model));
  const { containerId, turn } = state.run;

  // The model has its idle limit, and the sweep ends a turn that outlasts the budget.
  const { outcome, spent, report } = await lease.within(Infinity, async ({ signal }) => {
    const askedAt = performance.now();
    const reply = { attempt: lease.claim.attempt, sensitive: mayStreamSensitive(state, catalogue) };
    const outcome = await broadcaster.relay(runId, reply, (onText) =>
      model.ask({ runId, snapshot, messages, maxTokens, containerId, shrink: turn.shrinking, signal, onText }),
    );
    const spent = spentOn(catalogue, snapshot, outcome);
    metricsOf(engine)?.countModelRequest(snapshot.model, outcome, spent.usd ?? null, performance.now() - askedAt);
    const charge = (): Promise<void> => guard.charge(state.origin.tenant, spent.usd ?? 0);
    // A request that was cut off is billed too, though this worker can no longer tell its run.
    await (signal.aborted ? charge() : lease.patiently(charge));
    return { outcome, spent, report: await reportOn(catalogue, state, snapshot, messages, outcome) };
  });

  const fields = { runId, requestId: outcome.requestId };
  if (outcome.kind === 'reply') log.debug({ ...fields, verdict: report.kind }, 'the model replied');
  else if (report.kind !== 'stop') log.warn({ ...fields, reason: outcome.reason }, 'a model request failed');
  else log.error({ ...fields, reason: outcome.reason }, 'the API refused a model request for good');

  if (outcome.kind === 'passing' && outcome.reason === 'rate_limited') {
    const ms = Math.min(outcome.retryAfterMs ?? catalogue.settings.backoffMs, LIMITS.retryAfterMs);
    await lease.patiently(() => guard.rest(snapshot.model, ms));
  }
  await lease.commit((draft) => recordTurn(draft, report, spent));
}
