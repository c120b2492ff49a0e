const CHECKS = {
  applies: 'execute applies the write',
  deduplicates: 'the destination drops a repeat of a key',
  finds_lost_reply: 'readBack finds a write whose reply was lost',
  finds_acknowledged: 'readBack finds a write whose reply arrived',
  unknown_key: 'readBack gives null for a key that was never sent',
  reads_only: 'readBack writes nothing',
  matches_right: 'matches accepts the write that was made',
  matches_wrong: 'matches notices a wrong value',
  output: 'what is kept fits the output schema',
} as const;

export type CheckName = keyof typeof CHECKS;

export interface Check {
  name: CheckName;
  /** `skipped` when the tool makes no such promise, or an earlier failure stood in the way. */
  status: 'passed' | 'failed' | 'skipped';
  /** Why it failed or was skipped. */
  detail: string | null;
}

export class WriteToolError extends Error {
  override readonly name = 'WriteToolError';
  readonly checks: Check[];

  constructor(tool: string, checks: Check[]) {
    const failures = checks.flatMap(({ name, status, detail }) =>
      status === 'failed' ? `\n- Not shown that ${CHECKS[name]} (${name}): ${detail}` : [],
    );
    super(`${tool} cannot be trusted yet.${failures.join('')}`);
    this.checks = checks;
  }
}

/** A check that is made more than once keeps its earliest failure. */
export class Report {
  readonly #checks = new Map<CheckName, Check>();

  judge(name: CheckName, problem: string | null): void {
    if (this.#checks.get(name)?.status === 'failed') return;
    this.#checks.set(name, { name, status: problem === null ? 'passed' : 'failed', detail: problem });
  }

  skip(names: CheckName[], why: string): void {
    for (const name of names) this.#checks.set(name, { name, status: 'skipped', detail: why });
  }

  conclude(tool: string): Check[] {
    const checks = (Object.keys(CHECKS) as CheckName[]).map(
      (name): Check => this.#checks.get(name) ?? { name, status: 'skipped', detail: 'An earlier check failed.' },
    );
    if (checks.some(({ status }) => status === 'failed')) throw new WriteToolError(tool, checks);
    return checks;
  }
}
