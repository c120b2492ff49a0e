import { useQuery } from '@tanstack/react-query';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ApprovalView } from 'readback/client';
import { useSignedIn } from '../../session/context.ts';
import { Action } from '../../ui/action.tsx';
import { REASON_CHARS, TextField, type Values } from '../../ui/form.tsx';
import { Facts } from '../../ui/layout.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { APPROVAL_TONES, CALL_TONES, Status } from '../../ui/status.tsx';
import { Code, Text, Value } from '../../ui/text.tsx';
import { Ago, When } from '../../ui/time.tsx';

export function Approval({ id }: { id: string }): ReactNode {
  const { client } = useSignedIn();
  const query = useQuery({ queryKey: ['approval', id], queryFn: ({ signal }) => client.approvals.get(id, { signal }) });
  return <Loaded query={query}>{(approval) => <Details approval={approval} />}</Loaded>;
}

function Details({ approval }: { approval: ApprovalView }): ReactNode {
  const { status, summary, tool, actor, resource, input, facts, runId } = approval;
  const isPending = status === 'pending';
  return (
    <article className="detail">
      <div className="padded stack">
        <Status of={status} tones={APPROVAL_TONES} />
        <h2 className="headline">
          <Text exact>{summary}</Text>
        </h2>
        <div role="status">{!isPending && <Outcome approval={approval} />}</div>
        {approval.possibleDuplicate && (
          <Notice tone="warn">
            <strong>Possible duplicate.</strong> The same change in this run may have been applied already.
          </Notice>
        )}
        <h3>Exact arguments</h3>
        <Value value={input} whole />
        <Facts
          of={{
            'Requested by': <Text exact>{actor.id}</Text>,
            Requested: <When at={approval.requestedAt} />,
            Expires: isPending && <When at={approval.expiresAt} />,
            Tool: <Code>{tool}</Code>,
            Record: resource && <Code>{resource}</Code>,
            Run: <Link to={`/runs/${runId}`}>See the conversation</Link>,
          }}
        />
        <h3>Facts relied on</h3>
        {facts.length === 0 && <p className="muted">This change relies on no earlier result.</p>}
        {facts.map((fact) => (
          <div key={fact.tool + JSON.stringify(fact.input)} className="stack tight">
            <p className="small">
              <Code>{fact.tool}</Code> <span className="muted">was asked</span>{' '}
              <Code>{JSON.stringify(fact.input)}</Code>
            </p>
            <Value value={fact.output} />
          </div>
        ))}
      </div>
      {isPending && <Decide approval={approval} />}
    </article>
  );
}

function Decide({ approval: { id, summary } }: { approval: ApprovalView }): ReactNode {
  const { client, identity } = useSignedIn();
  const decide =
    (decision: 'approve' | 'deny', done: string) =>
    async ({ reason }: Values): Promise<string> => {
      await client.approvals[decision](id, { actor: { id: identity.name }, reason: reason?.trim() || undefined });
      return done;
    };
  const description = (
    <p className="quoted">
      <Text exact>{summary}</Text>
    </p>
  );
  return (
    <div className="actions decide">
      <Action
        label="Deny"
        Icon={X}
        kind="danger"
        title="Deny this change?"
        description={description}
        confirm="Deny the change"
        act={decide('deny', 'Denied. The change will not be sent.')}
      >
        <TextField
          name="reason"
          label="Reason"
          rows={3}
          maxLength={REASON_CHARS}
          required="Say why you deny it."
          hint="The model is told this, and may pass it on to the requester."
        />
      </Action>
      <Action
        label="Approve"
        Icon={Check}
        kind="primary"
        title="Approve this change?"
        description={description}
        confirm="Approve and send"
        act={decide('approve', 'Approved.')}
      >
        <TextField name="reason" label="Note" rows={2} maxLength={REASON_CHARS} />
      </Action>
    </div>
  );
}

function Outcome({ approval }: { approval: ApprovalView }): ReactNode {
  const { status, decision } = approval;
  const { identity } = useSignedIn();
  if (!decision) {
    const why = status === 'expired' ? 'Nobody decided in time' : 'Its run was stopped before anyone decided';
    return <Notice tone="neutral">{why}, so the change was not sent.</Notice>;
  }
  const isMine = decision.keyId === identity.id && decision.actor.id === identity.name;
  return (
    <Notice tone={isMine ? 'neutral' : 'warn'}>
      <p>
        <strong>
          {isMine ? (
            `You ${status} this`
          ) : (
            <>
              Already {status} by <Text exact>{decision.actor.id}</Text>
            </>
          )}
        </strong>{' '}
        <Ago at={decision.at} />.
      </p>
      {decision.reason && (
        <p className="prose">
          Reason: <Text>{decision.reason}</Text>
        </p>
      )}
      {status === 'approved' && <Result approval={approval} />}
    </Notice>
  );
}

/** An approval is no receipt either. */
function Result({ approval: { runId, callId } }: { approval: ApprovalView }): ReactNode {
  const { client } = useSignedIn();
  const { data } = useQuery({
    queryKey: ['audit', runId],
    queryFn: ({ signal }) => client.runs.audit(runId, { signal }),
    refetchInterval: 1_000,
  });
  const call = data?.find((entry) => entry.callId === callId);
  return (
    call && (
      <p>
        The change is now: <Status of={call.status} tones={CALL_TONES} />
      </p>
    )
  );
}
