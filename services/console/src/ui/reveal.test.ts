import { expect, test } from 'vitest';
import { reveal } from './reveal.ts';

const shown = (text: string, isExact: boolean) =>
  reveal(text, isExact)
    .map((piece) => piece.text)
    .join('');

test('a character that reorders or hides text is shown by its code', () => {
  expect(shown('pay \u202e0051', false)).toBe('pay ⟨U+202E⟩0051');
  expect(shown('ok\u{e0041}\u001b', false)).toBe('ok⟨U+E0041⟩⟨U+001B⟩');
});

test('prose keeps its emoji and line ends, while a value shows every character that cannot be seen', () => {
  expect(shown('👩\u200d💻\r\n\ta\u00a0b', false)).toBe('👩\u200d💻\r\n\ta\u00a0b');
  expect(shown('A\u200b1 \u00a0\u3164\n', true)).toBe('A⟨U+200B⟩1 ⟨U+00A0⟩⟨U+3164⟩\n');
});

test('a flood of them is all shown, in a bounded number of pieces', () => {
  const flood = 'a\u202e'.repeat(10_000);
  expect(reveal(flood, true).length).toBeLessThan(1_100);
  expect(shown(flood, true)).toBe('a⟨U+202E⟩'.repeat(10_000));
});
