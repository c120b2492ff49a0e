import { expect, test } from 'vitest';
import { cutText } from '../json.ts';
import { Secrets } from './secrets.ts';

const secrets = (...values) => new Secrets(new Set(values));

test.each([
  [['DE89 3704'], 'To DE89 3704, and de89 3704.', 'To [masked], and [masked].'],
  [['abcdef', 'defghi'], '<abcdefghi>', '<[masked]>'],
  [['abcdefgh', 'cdef'], 'abcdefg abcdefgh', 'ab[masked]g [masked]'],
  [['a.*+('], 'a.*+( aaaa', '[masked] aaaa'],
  [['say "hi"'], '{"note":"say \\"hi\\""}', '{"note":"[masked]"}'],
  [['mask', 'secret'], 'secret', '[masked]'],
  [['737', ''], 'A 737.', 'A 737.'],
])('%j in %j', (values, text, masked) => {
  expect(secrets(...values).fromText(text)).toBe(masked);
});

test('a note loses a short value where it is a whole word', () => {
  expect(secrets('737').fromNote('cvv:737, order 7370')).toBe('cvv:[masked], order 7370');
});

test('the start of a value that a cut left behind goes too', () => {
  const value = 'DE89370400440532013000'.repeat(3);
  expect(secrets(value).fromText(cutText(`Pay ${value}`, 50))).toBe('Pay [masked]… [cut: 70 characters in all]');
});

test('keys and whole numbers are masked as well as strings', () => {
  expect(secrets('12345').fromJson({ 12345: [12345, 123456, true] })).toEqual({
    '[masked]': ['[masked]', 123456, true],
  });
});

test('whatever the values share, just the characters of their occurrences are removed', () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const word = (length) => Array.from({ length }, () => 'xy'[below(2)]).join('');
  for (let round = 0; round < 500; round++) {
    const values = Array.from({ length: 1 + below(5) }, () => word(4 + below(5)));
    const text = word(60);
    const isCovered = (at) =>
      values.some((value) => [...value].some((_, back) => back <= at && text.startsWith(value, at - back)));
    const kept = [...text].filter((_, at) => !isCovered(at)).join('');
    expect(
      secrets(...values)
        .fromText(text)
        .replaceAll('[masked]', ''),
    ).toBe(kept);
  }
});

test('many values, and one that nearly matches everywhere, take one pass', { timeout: 5_000 }, () => {
  const values = Array.from({ length: 20_000 }, (_, at) => `aaaa-${at}-z`);
  const filler = 'a'.repeat(1_000_000);
  expect(secrets(...values, `${'a'.repeat(200_000)}b`).fromText(`${filler} aaaa-77-z`)).toBe(`${filler} [masked]`);
});
