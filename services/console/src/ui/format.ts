const SECOND = 1_000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const whole = new Intl.NumberFormat('en');
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const cents = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });
const fractions = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD', minimumFractionDigits: 4 });
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });
const dated = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' });

export const count = (amount: number): string => whole.format(amount);
export const roughCount = (amount: number): string => compact.format(amount);
export const counted = (amount: number, noun: string): string => `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;
export const clockTime = (at: number | string): string => clock.format(new Date(at));
export const fullTime = (at: number | string): string => dated.format(new Date(at));

export function usd(amount: number | null): string {
  if (amount === null) return 'no price';
  return (amount > 0 && amount < 1 ? fractions : cents).format(amount);
}

/** To the nearest unit that a person would say. */
export function roughDuration(ms: number): string {
  if (ms < MINUTE) return `${Math.floor(ms / SECOND)} s`;
  if (ms < HOUR) return `${Math.floor(ms / MINUTE)} min`;
  return ms < 2 * DAY ? `${Math.floor(ms / HOUR)} h` : `${Math.floor(ms / DAY)} days`;
}

export function duration(ms: number): string {
  if (ms < SECOND) return `${Math.max(0, Math.round(ms))} ms`;
  if (ms < MINUTE) return `${(Math.floor(ms / 100) / 10).toFixed(1)} s`;
  if (ms < HOUR) return `${roughDuration(ms)} ${roughDuration(ms % MINUTE)}`;
  return ms < 2 * DAY ? `${roughDuration(ms)} ${Math.floor((ms % HOUR) / MINUTE)} min` : roughDuration(ms);
}

/** A code such as `needs_information` as words. */
export const words = (code: string): string =>
  code.replaceAll('_', ' ').replace(/^./, (letter) => letter.toUpperCase());

export function tokensOf(usage: Record<`${'input' | 'output' | 'cacheRead' | 'cacheWrite'}Tokens`, number>): number {
  return usage.inputTokens + usage.outputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
}
