// A loopback proxy in front of one of the tests' servers, to stage faults of the network.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

interface Link {
  near: Socket;
  far: Socket;
  /** It has carried Redis's blocking read. */
  blocks: boolean;
}

export async function startProxy(serverUrl: string) {
  const url = new URL(serverUrl);
  const serverPort = Number(url.port);
  const links = new Set<Link>();
  let isCut = false;

  const server = createServer((near) => {
    if (isCut) return void near.destroy();
    const link = { near, far: connect(serverPort, '127.0.0.1'), blocks: false };
    links.add(link);
    for (const socket of [near, link.far]) socket.on('error', () => {}).on('close', () => drop(link));
    near.on('data', (bytes) => {
      link.blocks ||= /bzpopmin/i.test(bytes.toString());
    });
    near.pipe(link.far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);

  function drop(link: Link): void {
    links.delete(link);
    link.near.destroy();
    link.far.destroy();
  }
  function cut(): void {
    isCut = true;
    links.forEach(drop);
  }
  const blocking = (): Link[] => [...links].filter(({ blocks }) => blocks);

  return {
    url: url.href,
    /** Drops every connection, and each new one until `mend`. */
    cut,
    mend(): void {
      isCut = false;
    },
    blocking,
    /** The blocking connections stay open, and carry nothing from now on. */
    silenceBlocking(): void {
      for (const { near, far } of blocking()) {
        near.unpipe(far).resume();
        far.unpipe(near).resume();
      }
    },
    async [Symbol.asyncDispose](): Promise<void> {
      cut();
      await once(server.close(), 'close');
    },
  };
}
