const UNITS = [
  ['d', 86_400],
  ['h', 3_600],
  ['m', 60],
  ['s', 1],
] as const;

/** In its two largest units, such as `2h 5m`. */
export function span(ms: number): string {
  if (ms < 1_000) return `${Math.max(0, Math.round(ms))}ms`;
  if (ms < 10_000) return `${(Math.floor(ms / 100) / 10).toFixed(1)}s`;
  let seconds = Math.floor(ms / 1_000);
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  const parts = UNITS.slice(largest, largest + 2).map(([unit, size]) => {
    const count = Math.floor(seconds / size);
    seconds -= count * size;
    return count > 0 ? `${count}${unit}` : '';
  });
  return parts.join(' ').trim();
}

export const between = (from: string, to: string): string => span(Date.parse(to) - Date.parse(from));

export const ago = (time: string): string => `${span(Date.now() - Date.parse(time))} ago`;
