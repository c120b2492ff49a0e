import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { mcpTools } from 'readback/mcp';
import { onTestFinished } from 'vitest';
import { answer } from './odd-server.mjs';

const reference = (name) =>
  join(import.meta.dirname, `../../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);
const node = (...args) => ({ command: process.execPath, args });

export const filesystem = (folder) => node(reference('filesystem'), folder);
export const everything = () => node(reference('everything'), 'stdio');

export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'readback-mcp-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function connect(server, options) {
  const mcp = await mcpTools({ server, authorize: () => true, ...options });
  onTestFinished(mcp.close);
  return mcp;
}

// The server would listen on every interface, and does not say which port it was given, or that a call has come.
const ON_LOOPBACK = `import { Server } from 'node:net';
  const { listen } = Server.prototype;
  Server.prototype.listen = function () {
    this.on('request', (request) => {
      const { push } = request;
      request.push = (chunk) => (chunk?.includes('tools/call') && process.send('called'), push.call(request, chunk));
    });
    return listen.call(this, 0, '127.0.0.1', () => process.send(this.address().port));
  };`;

export const everythingOverHttp = async () => (await killableEverything()).server;

export async function killableEverything() {
  const preload = `data:text/javascript,${encodeURIComponent(ON_LOOPBACK)}`;
  const args = ['--import', preload, reference('everything'), 'streamableHttp'];
  const child = spawn(process.execPath, args, { env: {}, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [port] = await once(child, 'message');
  return { server: { url: `http://127.0.0.1:${port}/mcp` }, child };
}

function openJournal() {
  const file = join(tempFolder(), 'journal');
  const received = (method = 'tools/call') =>
    readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter((entry) => entry.method === method);
  return { file, received };
}

export function oddOverStdio(...flags) {
  const { file, received } = openJournal();
  return { server: node(join(import.meta.dirname, 'odd-server.mjs'), file, ...flags), received };
}

/** To die is to cut the call's stream. */
export async function oddOverHttp() {
  const { file, received } = openJournal();
  const sessions = new Set();
  const headers = [];
  const http = createServer(async (request, response) => {
    headers.push(request.headers);
    response.setHeader('connection', 'close');
    if (request.method !== 'POST') return response.writeHead(405).end();
    const message = await json(request);
    const session = request.headers['mcp-session-id'] ?? randomUUID();
    if (message.method === 'initialize') sessions.add(session);
    if (!sessions.has(session)) return response.writeHead(404).end();
    const reply = answer(message, file);
    if (message.id === undefined) return response.writeHead(202).end();
    response.writeHead(200, { 'content-type': 'text/event-stream', 'mcp-session-id': session });
    if (reply === 'die') response.write(': working\n\n', () => response.destroy());
    else if (reply) response.end(`data: ${JSON.stringify(reply)}\n\n`);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const stop = () => new Promise((done) => http.close(done).closeAllConnections());
  onTestFinished(stop);
  return { server: { url: `http://127.0.0.1:${http.address().port}/mcp` }, received, sessions, headers, stop };
}

export function isRunning(pid) {
  try {
    return (
      process.kill(pid, 0) && !(process.platform === 'linux' && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
    );
  } catch {
    return false;
  }
}
