import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { count, tokensOf, usd } from '../../ui/format.ts';
import { Card, Facts, PageHeader } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Code, Copyable, Text, Value } from '../../ui/text.tsx';
import { Ago, When } from '../../ui/time.tsx';
import { RunActions } from './actions.tsx';
import { type Draft, type LoadedRun, useLiveRun } from './live.ts';
import { Timeline } from './timeline.tsx';
import { ModelSays, Verdict } from './verdict.tsx';

export function RunPage(): ReactNode {
  const { id = '' } = useParams();
  return <LiveRun key={id} id={id} />;
}

function LiveRun({ id }: { id: string }): ReactNode {
  const { query, draft } = useLiveRun(id);
  const run = query.data?.run;
  const lead = run && (
    <>
      A run for <Text>{run.actor.id}</Text> of <Text>{run.tenant}</Text>, started <Ago at={run.createdAt} />
    </>
  );
  return (
    <>
      <Link className="back" to="/runs">
        <ArrowLeft /> Runs
      </Link>
      <PageHeader title={run?.agent ?? 'Run'} lead={lead}>
        {run && <RunActions run={run} />}
      </PageHeader>
      <Loaded query={query}>{(loaded) => <Run {...loaded} draft={draft} />}</Loaded>
    </>
  );
}

function Run({ run, turns, draft }: LoadedRun & { draft: Draft | null }): ReactNode {
  const { usage, idempotencyKey, metadata, modelRequestId, erasedAt } = run;
  const isKnown = turns.some(
    (turn) => turn.kind === 'model' && turn.attempt === draft?.attempt && turn.outcome !== 'under_way',
  );
  return (
    <>
      <div className="columns">
        <Verdict run={run} />
        <ModelSays run={run} draft={isKnown ? '' : (draft?.text ?? '')} />
      </div>
      <Timeline run={run} turns={turns} />
      <Card title="Details">
        <div className="padded">
          <Facts
            of={{
              'Run id': <Copyable what="the run id">{run.id}</Copyable>,
              'Idempotency key': idempotencyKey && <Copyable what="the idempotency key">{idempotencyKey}</Copyable>,
              Started: <When at={run.createdAt} />,
              Erased: erasedAt && <When at={erasedAt} />,
              Tokens: `${count(tokensOf(usage))} (${count(usage.inputTokens)} in, ${count(usage.outputTokens)} out, ${count(usage.cacheReadTokens)} read from the cache, ${count(usage.cacheWriteTokens)} written to it)`,
              Cost: usd(usage.usd),
              'Stop reason': run.stopReason && <Code>{run.stopReason}</Code>,
              'Model request': modelRequestId && <Code>{modelRequestId}</Code>,
              Metadata: Object.keys(metadata).length > 0 && <Value value={metadata} />,
            }}
          />
        </div>
      </Card>
    </>
  );
}
