import { SetupError } from '@readback/core';
import { runDemo } from '../demo/index.ts';
import { defaultPort } from '../shell/port.ts';

export function demo({ live, serve, port }: { live?: boolean; serve?: boolean; port?: number }): Promise<void> {
  if (port !== undefined && !serve) throw new SetupError('--port is for the console, so add --serve.');
  return runDemo({ live, port: serve ? (port ?? defaultPort()) : undefined });
}
