import { runDemo } from '../demo/index.ts';

export function demo({ live = false }: { live?: boolean }): Promise<void> {
  return runDemo({ live });
}
