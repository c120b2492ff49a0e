/** A point at which a test holds something up. */
export interface Gate {
  /** Resolves once something is waiting at the gate. */
  reached: Promise<void>;
  /** Waits until the gate is open. */
  pass(): Promise<void>;
  open(): void;
}

export function createGate(): Gate {
  let arrive = (): void => {};
  let open = (): void => {};
  const reached = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  function pass(): Promise<void> {
    arrive();
    return opened;
  }
  return { reached, pass, open };
}
