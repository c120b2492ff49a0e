// Changing something: ask, send, and show what the ledger then holds.
import { Dialog } from '@base-ui/react/dialog';
import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { hasCode } from '../shell/queries.ts';
import { Form, type Values } from './form.tsx';
import { Failure } from './states.tsx';
import { useToast } from './toasts.tsx';

/** `act` gives the sentence that confirms it. A refusal refreshes the page too, since it may be out of date. */
export function useAction<Input = void>(
  act: (input: Input) => Promise<string>,
): UseMutationResult<string, Error, Input> {
  const queries = useQueryClient();
  const toast = useToast();
  return useMutation({
    mutationFn: act,
    onSuccess: (sentence) => toast(sentence),
    // The refresh may take the dialog away, and the refusal with it.
    onError: (error) => hasCode(error, 'wrong_state') && toast(`That was not done. ${error.message}`),
    onSettled: () => queries.invalidateQueries(),
  });
}

interface ActionProps {
  label: string;
  /** For a button that is one of several alike. */
  of?: string;
  Icon?: LucideIcon;
  kind?: 'primary' | 'danger';
  title: string;
  description: ReactNode;
  confirm: string;
  act(values: Values): Promise<string>;
  /** Its fields. */
  children?: ReactNode;
}

/** A button that asks before it acts. */
export function Action({ label, of, Icon, kind, title, description, confirm, act, children }: ActionProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const action = useAction(act);

  function toggle(open: boolean): void {
    if (action.isPending) return;
    action.reset();
    setOpen(open);
  }

  function submit(values: Values): void {
    if (!action.isPending) action.mutate(values, { onSuccess: () => setOpen(false) });
  }

  return (
    <Dialog.Root open={isOpen} onOpenChange={toggle} disablePointerDismissal>
      <Dialog.Trigger className={`button ${kind ?? ''}`} aria-label={of && `${label} ${of}`}>
        {Icon && <Icon />}
        {label}
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Backdrop className="backdrop" />
        <Dialog.Popup className="dialog">
          <Form className="stack" onValues={submit}>
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Description render={<div />}>{description}</Dialog.Description>
            {children}
            {action.error && <Failure error={action.error} />}
            <div className="actions">
              <Dialog.Close className="button">Go back</Dialog.Close>
              <button type="submit" className={`button primary ${kind ?? ''}`} aria-disabled={action.isPending}>
                {action.isPending ? 'Sending…' : confirm}
              </button>
            </div>
          </Form>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
