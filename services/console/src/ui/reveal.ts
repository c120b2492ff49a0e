// Characters that would hide themselves, or reorder those around them.
export const MASKED = '[masked]';

/** Joiners and direction marks are left alone in prose, which needs them for emoji and for many scripts. */
const IN_PROSE = /((?![\t\n\r])[\p{Cc}\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]|\[masked\])/u;
const IN_VALUES = /((?![\t\n ])[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}]|\[masked\])/u;

export interface Piece {
  text: string;
  kind: 'plain' | 'hidden' | 'masked';
}

/** Each is an element, and a page cannot hold any number of those. */
const MOST_MARKED = 500;

const codeOf = (char: string): string => `U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;

export function reveal(text: string, isExact: boolean): Piece[] {
  const pieces = text.split(isExact ? IN_VALUES : IN_PROSE).map((part, at): Piece => {
    if (at % 2 === 0) return { text: part, kind: 'plain' };
    return part === MASKED ? { text: part, kind: 'masked' } : { text: `⟨${codeOf(part)}⟩`, kind: 'hidden' };
  });
  const rest = pieces.splice(2 * MOST_MARKED).map((piece) => piece.text);
  return [...pieces, { text: rest.join(''), kind: 'plain' as const }].filter((piece) => piece.text);
}
