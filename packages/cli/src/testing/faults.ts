// Faults staged around a user's own tools. Their code still runs, and their destinations still get the requests.
import { type Agent, type Awaitable, type Named, nameOf, SetupError, type Tool } from '@readback/core';
import { LeaseLost, TimedOut } from '@readback/engine';

/** Each applies to the tool's next call, or to that many with `times`. */
export interface Faults {
  /** The destination gets the request, and its reply never arrives. */
  loseReply(tool: Named, options?: { times?: number }): void;
  /** The request never arrives, and the call times out. The test does not wait for `timeoutMs`. */
  timeOut(tool: Named, options?: { times?: number }): void;
  /** The destination gets the request, and the worker dies before it has recorded anything. */
  crash(tool: Named, options?: { times?: number }): void;
  /** `readBack` cannot reach the destination. */
  failReadBack(tool: Named, options?: { times?: number }): void;
  /** Withdraws those that have not happened yet. */
  clear(): void;
}

export const STAGED = 'Staged by the test';

type Fault = (real: () => Promise<unknown>) => Promise<never>;

const after =
  (error: () => Error): Fault =>
  (real) =>
    real().then(
      () => Promise.reject(error()),
      () => Promise.reject(error()),
    );

interface Staged {
  tool: string;
  at: 'call' | 'readBack';
  fault: Fault;
  times: number;
}

export function withFaults(agents: readonly Agent[]): { agents: Agent[]; faults: Faults } {
  let staged: Staged[] = [];

  function around<Args extends unknown[], Value>(
    tool: Tool,
    at: Staged['at'],
    real: (...args: Args) => Awaitable<Value>,
  ) {
    return (...args: Args): Awaitable<Value> => {
      const next = staged.find((each) => each.tool === tool.name && each.at === at && each.times > 0);
      if (!next) return real.apply(tool, args);
      next.times--;
      return next.fault(async () => real.apply(tool, args));
    };
  }

  function wrap(tool: Tool): Tool {
    if (tool.kind === 'read') return { ...tool, run: around(tool, 'call', tool.run) };
    const readBack = tool.readBack && around(tool, 'readBack', tool.readBack);
    return { ...tool, execute: around(tool, 'call', tool.execute), readBack };
  }

  const tools = new Map(agents.flatMap((agent) => agent.tools ?? []).map((tool) => [tool.name, wrap(tool)]));

  const stage =
    (at: Staged['at'], fault: Fault): Faults['crash'] =>
    (named, { times = 1 } = {}) => {
      const name = nameOf(named);
      const tool = tools.get(name);
      if (!tool) throw new SetupError(`The config has no tool "${name}". It has: ${[...tools.keys()].join(', ')}.`);
      if (at === 'readBack' && !(tool.kind === 'write' && tool.readBack)) {
        throw new SetupError(`${name} has no readBack to fail.`);
      }
      staged.push({ tool: name, at, fault, times });
    };

  return {
    agents: agents.map((agent) => ({ ...agent, tools: agent.tools?.map(({ name }) => tools.get(name) as Tool) })),
    faults: {
      loseReply: stage(
        'call',
        after(() => new Error(STAGED)),
      ),
      timeOut: stage('call', () => Promise.reject(new TimedOut(STAGED))),
      // A worker that meets this drops the step as it stands, and the sweep finds it when its lease has run out.
      crash: stage(
        'call',
        after(() => new LeaseLost(STAGED)),
      ),
      failReadBack: stage('readBack', () => Promise.reject(new Error(STAGED))),
      clear() {
        staged = [];
      },
    },
  };
}
