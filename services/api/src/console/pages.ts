// The built console. Its routes are in the fragment, so it is one page and its assets.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { ApiEnv } from '../context.ts';
import { problem } from '../problem.ts';

const NOT_BUILT =
  'The console is missing from dist/console. In a checkout, run `pnpm build` and restart. In a bundled application, keep readback external.';

const SELF = ["'self'"];
const NONE = ["'none'"];

const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    fontSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
    requireTrustedTypesFor: ["'script'"],
  },
  xFrameOptions: 'DENY',
  // It would bind the whole domain, which is for whoever ends TLS to decide.
  strictTransportSecurity: false,
});

/** Beside the package's chunks, or in a checkout. Null where an application's bundler has left it behind. */
function builtConsole(): string | null {
  const beside = ['../console', '../../../../dist/console'].map((path) => join(import.meta.dirname, path));
  return beside.find((folder) => existsSync(join(folder, 'index.html'))) ?? null;
}

export function pageRoutes(root: string | null = builtConsole()): Hono<ApiEnv> {
  const app = new Hono<ApiEnv>();
  if (!root) return app.get('/', () => problem('not_found', NOT_BUILT));
  const assets = serveStatic<ApiEnv>({
    root,
    precompressed: true,
    // Each has a hash of its content in its name.
    onFound: (_, c) => c.header('Cache-Control', 'public, max-age=31536000, immutable'),
  });
  return app.get('/', headers, serveStatic({ root })).get('/assets/:name', headers, assets);
}
