import { expect, test } from 'vitest';
import { expirySchema } from './expiry.ts';

test('an expiry is a time or a span', () => {
  const parsed = ['1970-01-01T01:00:01+01:00', '30s', '15m', '12h', '90d'].map((text) => expirySchema.parse(text));
  expect(parsed).toEqual([{ at: 1_000 }, { inMs: 30e3 }, { inMs: 900e3 }, { inMs: 43_200e3 }, { inMs: 7_776_000e3 }]);
});

test.each(['', '90', '0d', '-1d', '1y', '99999999d', '2030-01-01T00:00:00', '2030-02-30T00:00:00Z'])(
  '%j is no expiry',
  (text) => expect(() => expirySchema.parse(text)).toThrow('must be an ISO time'),
);
