import { z } from 'zod';
import { duration } from '../definitions/settings.ts';

const UNIT_MS: Record<string, number> = { s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** A span is left for the database to add to its own clock. */
export type Expiry = { at: number } | { inMs: number };

function toExpiry(text: string): Expiry | null {
  if (z.iso.datetime({ offset: true }).safeParse(text).success) return { at: Date.parse(text) };
  const [, count, unit = ''] = /^(\d+)([smhd])$/.exec(text) ?? [];
  const { data: inMs } = duration.safeParse(Number(count) * (UNIT_MS[unit] ?? 0));
  return inMs ? { inMs } : null;
}

export const expirySchema = z
  .string()
  .transform(toExpiry)
  .refine(
    (expiry) => expiry !== null,
    'must be an ISO time with its zone, or a duration in s, m, h or d (such as 90d) of up to 100 years',
  );
