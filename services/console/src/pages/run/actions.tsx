import { Ban, MessageSquarePlus, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunView } from 'readback/client';
import { useSignedIn } from '../../session/context.ts';
import { Action } from '../../ui/action.tsx';
import { TextField } from '../../ui/form.tsx';
import { isOpen } from '../../ui/status.tsx';

export function RunActions({ run }: { run: RunView }): ReactNode {
  const { client, may } = useSignedIn();
  const canGoOn = !isOpen(run) && !run.erasedAt;
  const mayHaveMetOutage = run.status === 'service_unavailable' || run.status === 'failed';
  return (
    <>
      {isOpen(run) && may('cancel a run') && (
        <Action
          label="Cancel run"
          Icon={Ban}
          kind="danger"
          title="Cancel this run?"
          description="Nothing new will be started. A change that has been sent is not undone, and is still read back."
          confirm="Cancel the run"
          act={async () => (await client.runs.cancel(run.id)).statusMessage}
        />
      )}
      {canGoOn && mayHaveMetOutage && may('retry a run') && (
        <Action
          label="Retry"
          Icon={RotateCcw}
          title="Retry this run?"
          description="It goes on from where it stopped. No change that was applied is sent again."
          confirm="Retry the run"
          act={() => client.runs.retry(run.id).then(() => 'The run goes on.')}
        />
      )}
      {canGoOn && may('start or continue a run') && (
        <Action
          label="Follow up"
          Icon={MessageSquarePlus}
          title="Follow up"
          description="The agent gets this as the next message from the same person."
          confirm="Send"
          act={({ input = '' }) => client.runs.followUp(run.id, { input }).then(() => 'Sent.')}
        >
          <TextField name="input" label="Message" rows={4} required="Write a message." />
        </Action>
      )}
    </>
  );
}
