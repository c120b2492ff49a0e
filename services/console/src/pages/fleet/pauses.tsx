import { useQuery } from '@tanstack/react-query';
import { Pause, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PauseView } from 'readback/client';
import { useSignedIn } from '../../session/context.ts';
import { Action } from '../../ui/action.tsx';
import { REASON_CHARS, Select, TextField, type Values } from '../../ui/form.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Text } from '../../ui/text.tsx';
import { Ago } from '../../ui/time.tsx';
import { toolNames, useAgents } from '../agents.ts';

type Target = PauseView['target'];

function nameOf(target: Target): string {
  if ('tool' in target) return `the tool ${target.tool}`;
  return 'tenant' in target ? `the tenant ${target.tenant}` : 'all writes';
}

export function Pauses(): ReactNode {
  const { client } = useSignedIn();
  const query = useQuery({ queryKey: ['pauses'], queryFn: ({ signal }) => client.pauses.list({ signal }) });

  async function resume(target: Target): Promise<string> {
    const { resumed, stillPaused } = await client.pauses.resume(target);
    const others = stillPaused.map((other) => nameOf(other.target)).join(', ');
    const outcome = resumed ? `Resumed ${nameOf(target)}.` : 'Someone had resumed it already.';
    return others ? `${outcome} Still paused: ${others}.` : outcome;
  }

  const show = ({ target, reason, since, mayResume }: PauseView): ReactNode => (
    <section key={nameOf(target)} className="notice pause" data-tone="warn" aria-label={`Pause of ${nameOf(target)}`}>
      <Pause />
      <div>
        <strong>
          Paused: <Text>{nameOf(target)}</Text>
        </strong>
        , <Ago at={since} />. {reason && <Text>{reason}</Text>}
      </div>
      {mayResume && (
        <Action
          // If someone pauses it anew, the question that was open is no longer the right one.
          key={since + reason}
          label="Resume"
          of={nameOf(target)}
          Icon={Play}
          title="End this pause?"
          description={
            <div className="stack">
              <Text>{`Work that waits on ${nameOf(target)} goes on, unless another pause covers it.`}</Text>
              {reason && (
                <p className="quoted">
                  <Text>{reason}</Text>
                </p>
              )}
            </div>
          }
          confirm="Resume now"
          act={() => resume(target)}
        />
      )}
    </section>
  );
  // Most often there is none, so a placeholder would make the page jump.
  return query.isFetched && <Loaded query={query}>{(pauses) => pauses.map(show)}</Loaded>;
}

function targetOf({ scope, tool = '', tenant = '' }: Values): Target {
  if (scope === 'tool') return { tool };
  return scope === 'writes' ? { writes: true } : { tenant: tenant.trim() };
}

export function PauseAction(): ReactNode {
  const { client, identity } = useSignedIn();
  const { tenant } = identity;

  async function pause(values: Values): Promise<string> {
    const target = tenant === null ? targetOf(values) : { tenant };
    const { warning } = await client.pauses.pause({ ...target, reason: values.reason?.trim() || undefined });
    return `Paused ${nameOf(target)}. ${warning ?? ''}`;
  }

  return (
    <Action
      label="Pause"
      Icon={Pause}
      title={tenant === null ? 'Pause some work' : "Pause your tenant's work"}
      description="Nothing new starts until it is resumed. What has been sent is still read back, and no run is lost."
      confirm="Pause now"
      act={pause}
    >
      {tenant === null && <TargetFields />}
      <TextField name="reason" label="Reason" rows={2} maxLength={REASON_CHARS} />
    </Action>
  );
}

const SCOPES = Object.entries({ writes: 'All writes', tool: 'One tool', tenant: 'One tenant' });

function TargetFields(): ReactNode {
  const [scope, setScope] = useState('writes');
  const tools = toolNames(useAgents().data);
  return (
    <>
      <Select name="scope" label="What to pause" value={scope} options={SCOPES} onValue={setScope} />
      {scope === 'tool' && <Select name="tool" label="Tool" options={tools.map((name) => [name, name])} />}
      {scope === 'tenant' && <TextField name="tenant" label="Tenant" required="Name the tenant." />}
    </>
  );
}
