import { Toast } from '@base-ui/react/toast';
import type { ReactNode } from 'react';
import { Text } from './text.tsx';

export function useToast(): (sentence: string) => void {
  const { add } = Toast.useToastManager();
  return (sentence) => void add({ title: <Text>{sentence}</Text> });
}

export function Toasts(): ReactNode {
  const { toasts } = Toast.useToastManager();
  return (
    <Toast.Portal>
      <Toast.Viewport className="toasts">
        {toasts.map((toast) => (
          <Toast.Root key={toast.id} toast={toast} className="toast">
            <Toast.Title render={<p />} />
          </Toast.Root>
        ))}
      </Toast.Viewport>
    </Toast.Portal>
  );
}
