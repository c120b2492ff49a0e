import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, inject, test } from 'vitest';
import { describeModes, SERVER_MODES } from '../support/modes.ts';
import { operationOf, refundOf, startRefunds } from './play.ts';

/** Postgres says this once the statement's transaction has committed. */
const READY_AND_IDLE = 'Z\0\0\0\x05I';

/** Stands before the tests' Postgres, and cuts the connection in place of answering one statement holding `marker`. */
async function startLossyProxy(marker) {
  const { hostname, port } = new URL(inject('servers').postgresUrl);
  let armed = true;
  let dropped = 0;
  const sockets = new Set();
  const server = createServer((client) => {
    const postgres = connect(Number(port), hostname);
    let doomed = false;
    for (const socket of [client, postgres]) {
      sockets.add(socket.setNoDelay());
      socket.on('error', () => {}).on('close', () => [client, postgres].map((end) => end.destroy()));
    }
    client.on('data', (chunk) => {
      if (armed && chunk.includes(marker)) [armed, doomed] = [false, true];
      postgres.write(chunk);
    });
    postgres.on('data', (chunk) => {
      if (!doomed) client.write(chunk);
      else if (chunk.includes(READY_AND_IDLE) && ++dropped) client.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    dropped: () => dropped,
    urlFor: (databaseUrl) => Object.assign(new URL(databaseUrl), { port: server.address().port }).href,
    async [Symbol.asyncDispose]() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}

function suite(mode) {
  test.each([
    ['the intent', '"sending"'],
    ['the outcome', '"read_back"'],
  ])('of %s, the write is sent once and verified', async (_, marker) => {
    await using proxy = await startLossyProxy(marker);
    const config = { leaseMs: 3_000 };
    await using app = await startRefunds(mode, {}, { config, start: { roles: ['turn', 'reconciler'] } });
    await app.startPeer({
      config,
      start: { roles: ['tool'], databaseUrl: proxy.urlFor(app.storage.options.databaseUrl) },
    });

    const run = await app.runToEnd(refundOf());

    expect(proxy.dropped()).toBe(1);
    expect(run).toMatchObject({ status: 'answered', receipts: [{}] });
    expect(await operationOf(app, run)).toMatchObject({ attempts: 1, trail: [{ kind: 'send' }, { kind: 'probe' }] });
    expect(app.model.requests).toHaveLength(2);
    expect(app.shop.refundRequests).toHaveLength(1);
  });
}

describeModes('when the answer to a commit is lost', suite, SERVER_MODES);
