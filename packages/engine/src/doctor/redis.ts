import { type Check, type CheckResult, checked, judgeEviction, judgeRedis } from '@readback/core';
import { readRedisFacts } from '@readback/queues';

/** Goes by codes, since a message may quote the URL and its password. */
function failure(error: unknown): CheckResult {
  const { name, code, message } = Object(error);
  const refusal = name === 'ReplyError' && /^\w+/.exec(message)?.[0];
  if (refusal === 'NOPERM') return checked('warn', 'Redis answers, but this user may not run INFO.');
  if (refusal)
    return checked('fail', `Redis refused (${refusal}), so check the user, password and database in REDIS_URL.`);
  const summary = `Redis cannot be reached (${code ?? 'no answer'}), so start it or correct REDIS_URL.`;
  return checked('fail', summary, 'Runs wait meanwhile, and none is lost.');
}

async function results(url: string | undefined): Promise<[CheckResult, CheckResult]> {
  if (!url)
    return [
      checked('skipped', 'REDIS_URL is not in use, so the queues are in Postgres.'),
      checked('skipped', 'It takes Redis.'),
    ];
  return readRedisFacts(url).then(
    (facts) => [judgeRedis(facts), judgeEviction(facts)],
    (error) => [failure(error), checked('skipped', 'It takes Redis.')],
  );
}

export async function checkRedis(url: string | undefined): Promise<Check[]> {
  const [redis, eviction] = await results(url);
  return [
    { name: 'redis', ...redis },
    { name: 'eviction', ...eviction },
  ];
}
