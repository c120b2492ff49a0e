import { useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { type AgentView, ReadbackError, type Task } from 'readback/client';
import { useSignedIn } from '../../session/context.ts';
import { Form, Select, TextField, type Values } from '../../ui/form.tsx';
import { Card, PageHeader } from '../../ui/layout.tsx';
import { Empty, Failure, Loaded } from '../../ui/states.tsx';
import { Badge } from '../../ui/status.tsx';
import { Code, Text } from '../../ui/text.tsx';
import { useAgents } from '../agents.ts';

const LAST_ACTOR = 'readback.actor';

export function TryPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="Try an agent"
        lead="This starts a real run. Its tools reach the systems that they are set up for."
      />
      <Loaded query={useAgents()}>{(agents) => <Composer agents={agents} />}</Loaded>
    </>
  );
}

function claimsProblem(text: string): string | null {
  try {
    return JSON.parse(text)?.constructor === Object ? null : 'Claims are a JSON object, such as {"role": "buyer"}.';
  } catch (error) {
    return `This is not JSON. ${(error as Error).message}`;
  }
}

function Composer({ agents }: { agents: AgentView[] }): ReactNode {
  const { client } = useSignedIn();
  const navigate = useNavigate();
  const [chosen, choose] = useState<string>();
  const agent = agents.find(({ name }) => name === chosen) ?? agents[0];
  // After an unclear failure the same task goes under the same key, and cannot start a second run.
  const unclearKeys = useRef(new Map<string, string>());
  const start = useMutation({
    mutationFn: (task: Task) =>
      client.runs.submit(task, { idempotencyKey: unclearKeys.current.get(JSON.stringify(task)) }),
    onSuccess: ({ id }) => navigate(`/runs/${id}`),
    onError(error, task) {
      if (error instanceof ReadbackError && error.idempotencyKey) {
        unclearKeys.current.set(JSON.stringify(task), error.idempotencyKey);
      }
    },
  });
  if (!agent) return <Empty title="The config has no agents" />;

  const submit = ({ input = '', actor = '', claims = '' }: Values): void => {
    if (start.isPending) return;
    sessionStorage.setItem(LAST_ACTOR, actor);
    start.mutate({ agent: agent.name, input, actor: { id: actor.trim(), claims: JSON.parse(claims.trim() || '{}') } });
  };

  return (
    <div className="columns">
      <Form className="card padded stack" onValues={submit}>
        <Select label="Agent" value={agent.name} options={agents.map(({ name }) => [name, name])} onValue={choose} />
        <TextField name="input" label="Message" rows={5} required="Write what the agent is asked." />
        <TextField
          name="actor"
          label="On behalf of"
          defaultValue={sessionStorage.getItem(LAST_ACTOR) ?? ''}
          required="Give the id of a customer or colleague."
          hint="The id that the tools check permissions against."
        />
        <TextField name="claims" label="Claims" check={claimsProblem} hint="That person's claims, as a JSON object." />
        {start.error && <Failure error={start.error} />}
        <div className="actions">
          <button type="submit" className="button primary" aria-disabled={start.isPending}>
            <Play /> {start.isPending ? 'Starting…' : 'Start the run'}
          </button>
        </div>
      </Form>
      <Card title="What it can do" aside={<Code>{agent.model}</Code>}>
        {agent.tools.length === 0 && <p className="padded muted">It has no tools of yours.</p>}
        <ul className="rows">
          {agent.tools.map(({ name, kind, description }) => (
            <li key={name} className="stack tight">
              <span className="spread">
                <Code>{name}</Code>
                <Badge tone={kind === 'write' ? 'warn' : 'neutral'}>{kind === 'write' ? 'Writes' : 'Reads'}</Badge>
              </span>
              <span className="muted small clamp">
                <Text>{description}</Text>
              </span>
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}
