// What the ledger knows, and beside it what the model says.
import { BookCheck, Hourglass, ReceiptText, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { BlockedOn, Receipt, RunView } from 'readback/client';
import { useSignedIn } from '../../session/context.ts';
import { words } from '../../ui/format.ts';
import { Badge, EFFECTS, isOpen, RUN_TONES, WAITS } from '../../ui/status.tsx';
import { Code, LongText, Text, Value } from '../../ui/text.tsx';
import { Ago } from '../../ui/time.tsx';

export function Verdict({ run }: { run: RunView }): ReactNode {
  const { status, statusMessage, effects, blockedOn, stopDetail, receipts } = run;
  return (
    <section className="card padded stack verdict" data-tone={RUN_TONES[status]} aria-label="What the ledger knows">
      <h2 className="eyebrow">
        <BookCheck /> What the ledger knows
      </h2>
      <div className="stack tight" role="status">
        <p className="spread">
          <strong className="standing">{words(status)}</strong>
          <Badge tone={EFFECTS[effects].tone}>{EFFECTS[effects].label}</Badge>
        </p>
        <p>{statusMessage}</p>
      </div>
      {stopDetail && (
        <p className="muted prose">
          <LongText>{stopDetail}</LongText>
        </p>
      )}
      {blockedOn && <Wait wait={blockedOn} />}
      <NextSteps run={run} />
      {receipts.map((receipt) => (
        <ReceiptSlip key={receipt.operationId} receipt={receipt} />
      ))}
    </section>
  );
}

function Wait({ wait: { reason, tool, since, until } }: { wait: BlockedOn }): ReactNode {
  return (
    <p className="wait">
      <Hourglass />
      <span>
        {tool ? <Code>{tool}</Code> : 'It'} waits for {WAITS[reason]}.{' '}
        <span className="muted">
          The wait began <Ago at={since} />
          {until && (
            <>
              , and runs out <Ago at={until} />
            </>
          )}
          .
        </span>
      </span>
    </p>
  );
}

function NextSteps({ run }: { run: RunView }): ReactNode {
  const { may } = useSignedIn();
  const links = run.calls.flatMap(({ id, tool, status, approvalId, operationId, repeat }) => {
    if (status === 'awaiting_approval' && approvalId && may('decide an approval')) {
      return { id, to: `/approvals/${approvalId}`, label: `Review ${tool}` };
    }
    const isMine = status === 'unconfirmed' && !repeat && may('resolve or recheck an operation');
    return isMine ? { id, to: `/in-doubt/${operationId}`, label: `Check ${tool}` } : [];
  });
  if (links.length === 0) return null;
  return (
    <div className="actions start">
      {links.map(({ id, to, label }) => (
        <Link key={id} className="button primary" to={to}>
          {label}
        </Link>
      ))}
    </div>
  );
}

function ReceiptSlip({ receipt: { tool, output, resolvedBy, basis, at } }: { receipt: Receipt }): ReactNode {
  return (
    <div className="receipt stack tight">
      <p className="spread">
        <strong>
          <ReceiptText /> Receipt for <Code>{tool}</Code>
        </strong>
        <span className="small">
          {basis === 'read_back' ? 'Read back from the destination' : <Text>{`Vouched for by ${resolvedBy}`}</Text>},{' '}
          <Ago at={at} />
        </span>
      </p>
      {output !== null && <Value value={output} />}
    </div>
  );
}

export function ModelSays({ run, draft }: { run: RunView; draft: string }): ReactNode {
  const isWriting = isOpen(run) && draft !== '';
  const text = isWriting ? draft : run.text;
  return (
    <section className="padded stack model-says" aria-label="What the model says">
      <h2 className="eyebrow">
        <Sparkles /> What the model says
      </h2>
      {text ? (
        <blockquote className="prose" data-writing={isWriting}>
          {isWriting ? <Text>{text}</Text> : <LongText>{text}</LongText>}
        </blockquote>
      ) : (
        <p className="muted">
          {run.erasedAt ? 'Its words were erased.' : isOpen(run) ? 'No answer yet.' : 'It gave no answer.'}
        </p>
      )}
      {run.output !== null && <Value value={run.output} />}
      {text && <p className="muted small caveat">These are the model's words. They prove nothing.</p>}
    </section>
  );
}
