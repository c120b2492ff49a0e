import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

// node:http costs less than fetch, which leaves more of each measurement to the contender.
const agent = new Agent({ keepAlive: true, maxFreeSockets: 1024 });

/** A GET, or a JSON POST when there is a body. Resolves with the text of a 2xx reply. */
export function http(url: string, body?: unknown, headers: Record<string, string> = {}): Promise<string> {
  const post =
    body === undefined ? {} : { method: 'POST', headers: { 'content-type': 'application/json', ...headers } };
  return new Promise((resolve, reject) => {
    request(url, { agent, ...post }, (res) => {
      const ok = res.statusCode! < 300;
      text(res).then(
        (reply) => (ok ? resolve(reply) : reject(new Error(`${url}: ${res.statusCode} ${reply}`))),
        reject,
      );
    })
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}
