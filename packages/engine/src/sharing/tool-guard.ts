import { healthShownBy, type ReadOutcome, type SendOutcome, type Tool, toolQueue } from '@readback/core';
import type { Engine } from '../engine.ts';
import { GIVE_BACK, type Guard, type Pass } from '../work/guard.ts';
import { Breaker } from './breaker.ts';
import { permitsFor } from './permits.ts';

export interface ToolPass extends Pass {
  /** The breaker is open, and this call is not its probe. */
  isBarred(): boolean;
  /** Call it just before `run` or `execute`. */
  begin(): void;
  report(outcome: ReadOutcome | SendOutcome): void;
}

/** A tool's breaker, `concurrency` and `rateLimit`. */
export function guardTool(engine: Engine, { name, concurrency, rateLimit }: Tool): Guard<ToolPass> {
  const scope = toolQueue(name);
  const breaker = new Breaker(engine, scope);
  const permits = permitsFor(engine, { scope, concurrency, rateLimit });
  return {
    permits,
    async clear() {
      const permit = permits && (await permits.take());
      const isProbe = breaker.isOpen && (await breaker.takeProbe());
      let health: 'up' | 'down' | undefined;
      return {
        hold: permit === null ? GIVE_BACK : undefined,
        isProbe,
        isBarred: () => breaker.isOpen && !isProbe,
        begin: () => permit?.spend(),
        report(outcome) {
          health = healthShownBy(outcome);
        },
        async release() {
          await breaker.record(health, isProbe);
          permit?.release();
        },
      };
    },
  };
}
