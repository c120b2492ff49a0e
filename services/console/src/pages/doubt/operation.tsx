import { Field } from '@base-ui/react/field';
import { Fieldset } from '@base-ui/react/fieldset';
import { Radio } from '@base-ui/react/radio';
import { RadioGroup } from '@base-ui/react/radio-group';
import { useQuery } from '@tanstack/react-query';
import { Gavel, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { OperationView, Resolution } from 'readback/client';
import { useSignedIn } from '../../session/context.ts';
import { Action, useAction } from '../../ui/action.tsx';
import { REASON_CHARS, TextField, type Values } from '../../ui/form.tsx';
import { counted, words } from '../../ui/format.ts';
import { Facts } from '../../ui/layout.tsx';
import { Failure, Loaded, Notice } from '../../ui/states.tsx';
import { CALL_TONES, Status } from '../../ui/status.tsx';
import { Code, Copyable, Text, Value } from '../../ui/text.tsx';
import { Ago, When } from '../../ui/time.tsx';
import { describeTry, Trail } from '../../ui/trail.tsx';

const RECHECK_WAIT_MS = 10_000;

const WHY: Partial<Record<string, string>> = {
  no_finding: 'It was sent, and no record of it could be read back. It may or may not have been applied.',
  mismatch: 'The destination has a record under this key, and it differs from what was asked.',
  never_final: 'The destination accepted it, and it never became final.',
  read_back: 'The destination has it, and it matches what was asked.',
  failed_at_destination: 'The destination reports that it failed.',
  not_final: 'The destination has accepted it, and it is not final yet.',
};

export const headline = ({ summary, tool, resource }: OperationView): string =>
  summary ?? (resource ? `${tool} on ${resource}` : tool);

export function Operation({ id }: { id: string }): ReactNode {
  const { client } = useSignedIn();
  const query = useQuery({
    queryKey: ['operation', id],
    queryFn: ({ signal }) => client.operations.get(id, { signal }),
  });
  return <Loaded query={query}>{(operation) => <Details operation={operation} />}</Loaded>;
}

function Details({ operation }: { operation: OperationView }): ReactNode {
  const { status, tool, toolOwner, resource, output, outputProblem, nextProbeAt } = operation;
  return (
    <article className="detail">
      <div className="padded stack">
        <Status of={status} tones={CALL_TONES} />
        <h2 className="headline">
          <Text exact>{headline(operation)}</Text>
        </h2>
        <div role="status">
          <Standing operation={operation} />
        </div>
        <Facts
          of={{
            'Idempotency key': <Copyable what="the idempotency key">{operation.idempotencyKey}</Copyable>,
            Sent: <When at={operation.sentAt} />,
            Attempts: counted(operation.attempts, 'send'),
            'Next check': nextProbeAt && <When at={nextProbeAt} />,
            Tool: <Code>{tool}</Code>,
            Owner: toolOwner && <Text>{toolOwner}</Text>,
            Record: resource && <Code>{resource}</Code>,
            'Requested by': <Text exact>{`${operation.actor.id} of ${operation.tenant}`}</Text>,
            Run: <Link to={`/runs/${operation.runId}`}>See the conversation</Link>,
          }}
        />
        <h3>What was sent</h3>
        <Value value={operation.input} />
        <h3>What read-back found</h3>
        {output !== null && <Value value={output} />}
        {outputProblem && <Text>{outputProblem}</Text>}
        <Trail entries={operation.trail} />
      </div>
      {status === 'unconfirmed' && <Settle operation={operation} />}
    </article>
  );
}

function Standing({ operation: { status, reason, resolution } }: { operation: OperationView }): ReactNode {
  if (!resolution) return <Notice tone={CALL_TONES[status]}>{WHY[reason ?? ''] ?? words(reason ?? status)}</Notice>;
  return (
    <Notice tone="neutral">
      <p>
        <strong>
          Resolved as {resolution.outcome.replace('_', ' ')} by <Text exact>{resolution.actor.id}</Text>
        </strong>{' '}
        <Ago at={resolution.at} />.
      </p>
      <p className="prose">
        Reason: <Text>{resolution.reason ?? ''}</Text>
      </p>
    </Notice>
  );
}

const probesOf = ({ trail }: OperationView): OperationView['trail'] => trail.filter(({ kind }) => kind === 'probe');

function Settle({ operation }: { operation: OperationView }): ReactNode {
  const { client, identity } = useSignedIn();
  const recheck = useAction(async () => {
    const before = JSON.stringify(probesOf(await client.operations.get(operation.id)));
    const probes = probesOf(await client.operations.recheck(operation.id, { waitMs: RECHECK_WAIT_MS }));
    const latest = probes.at(-1);
    if (!latest || JSON.stringify(probes) === before) return 'The check is queued, and has no finding yet.';
    return `Checked. ${describeTry(latest).outcome}.`;
  });

  async function resolve({ outcome, reason }: Values): Promise<string> {
    await client.operations.resolve(operation.id, { outcome, reason, actor: { id: identity.name } } as Resolution);
    return 'Resolved.';
  }

  return (
    <div className="actions decide">
      {recheck.error && <Failure error={recheck.error} />}
      <Action
        label="Resolve"
        Icon={Gavel}
        title="What happened at the destination?"
        description={
          <div className="stack">
            <p className="quoted">
              <Text exact>{headline(operation)}</Text>
            </p>
            <p>
              Look there for the key <Code>{operation.idempotencyKey}</Code>. Your answer is recorded under your name,
              and cannot be changed.
            </p>
          </div>
        }
        confirm="Record the outcome"
        act={resolve}
      >
        <Field.Root name="outcome" className="field" validate={(value) => (value ? null : 'Choose what you found.')}>
          <Fieldset.Root render={<RadioGroup className="choices" />}>
            <Fieldset.Legend className="legend">Outcome</Fieldset.Legend>
            <Choice value="applied" label="Applied" hint="It gets a receipt that names you." />
            <Choice value="not_applied" label="Not applied" hint="The same change may then be sent again." />
          </Fieldset.Root>
          <Field.Error className="field-error" />
        </Field.Root>
        <TextField name="reason" label="How you know" rows={3} maxLength={REASON_CHARS} required="Say how you know." />
      </Action>
      <button
        type="button"
        className="button primary"
        aria-disabled={recheck.isPending}
        onClick={() => recheck.isPending || recheck.mutate()}
      >
        <RefreshCw /> {recheck.isPending ? 'Asking…' : 'Check again'}
      </button>
    </div>
  );
}

function Choice({ value, label, hint }: { value: string; label: string; hint: string }): ReactNode {
  return (
    <Field.Item>
      <Field.Label className="choice">
        <Radio.Root value={value} className="radio" />
        <span>
          {label} <span className="muted small">{hint}</span>
        </span>
      </Field.Label>
    </Field.Item>
  );
}
