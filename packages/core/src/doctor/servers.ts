// Whether Postgres and Redis are fit for the work.
import { type CheckResult, checked, counted } from './check.ts';

export interface PostgresFacts {
  version: string;
  readOnly: boolean;
  /** Under whichever limit leaves the least room: the server's, the database's or the user's. */
  connections: { used: number; most: number; setting: string };
}

export function judgePostgres({ version, readOnly }: PostgresFacts): CheckResult {
  if (!readOnly) return checked('ok', `Postgres ${version} answers.`);
  return checked('fail', `Postgres ${version} is read-only.`, 'Point DATABASE_URL at the primary.');
}

/** `each` is the most connections that one process opens. */
export function judgeHeadroom({ connections }: PostgresFacts, processes: number, each: number): CheckResult {
  const { used, most, setting } = connections;
  const inUse = `${used} of ${most} are in use`;
  const advice = `Raise ${setting}, or run fewer processes.`;
  if (most - used < each) return checked('fail', `${inUse}, which leaves no room for a process's ${each}.`, advice);
  if (processes * each > most) {
    return checked(
      'warn',
      `${inUse}, and ${counted(processes, 'worker')} may take ${processes * each} under load.`,
      advice,
    );
  }
  return checked('ok', `${inUse}. A process takes up to ${each}.`);
}

export interface RedisFacts {
  /** Such as `Valkey 8.1.0`. */
  server: string;
  isReplica: boolean;
  /** Null if the server does not tell. */
  policy: string | null;
  usedBytes: number;
  /** 0 is no limit. */
  maxBytes: number;
}

export function judgeRedis({ server, isReplica }: RedisFacts): CheckResult {
  if (!isReplica) return checked('ok', `${server} answers.`);
  return checked('fail', `${server} is a replica, which takes no jobs.`, 'Point REDIS_URL at the primary.');
}

export function judgeEviction({ policy, usedBytes, maxBytes }: RedisFacts): CheckResult {
  if (policy === null) return checked('warn', 'The server does not tell its policy.', 'See that it is noeviction.');
  if (policy !== 'noeviction') {
    const summary = `The policy is ${policy}, so jobs may be dropped: steps would be late, and intake tasks lost.`;
    return checked('fail', summary, 'Set maxmemory-policy to noeviction.');
  }
  if (maxBytes > 0 && usedBytes >= maxBytes * 0.9) {
    const summary = `Memory is ${Math.round((usedBytes / maxBytes) * 100)}% full, and new jobs are refused at 100%.`;
    return checked(usedBytes >= maxBytes ? 'fail' : 'warn', summary, 'Raise maxmemory.');
  }
  return checked('ok', 'The policy is noeviction.');
}
