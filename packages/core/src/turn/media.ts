// Inline images and documents, as a caller's input and a tool's attachments both give them.
import { imageDimensionsFromData } from 'image-dimensions';
import { z } from 'zod';
import { LIMITS } from '../limits.ts';

export const words = z.string().regex(/\S/, 'must not be blank');

// A pattern with groups would overflow the stack on a large file.
const base64 = z
  .string()
  .refine((text) => text.length % 4 === 0 && /^[A-Za-z0-9+/]+={0,2}$/.test(text), 'must be base64');

export const mediaSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('image'),
    source: z.strictObject({
      type: z.literal('base64'),
      media_type: z.enum(['image/jpeg', 'image/png', 'image/gif', 'image/webp']),
      data: base64.max(LIMITS.imageChars, `must be at most ${LIMITS.imageChars} characters of base64`),
    }),
  }),
  z.strictObject({
    type: z.literal('document'),
    source: z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('base64'), media_type: z.literal('application/pdf'), data: base64 }),
      z.strictObject({ type: z.literal('text'), media_type: z.literal('text/plain'), data: words }),
    ]),
    title: words.optional(),
    context: words.optional(),
    citations: z.strictObject({ enabled: z.boolean() }).optional(),
  }),
]);

/** An inline image or document block, in the API's form. */
export type Attachment = z.output<typeof mediaSchema>;

/** Undefined unless the bytes begin as an image does. */
export function imageHeader({ source }: Attachment): { type: string; width: number; height: number } | undefined {
  return imageDimensionsFromData(Buffer.from(source.data, 'base64'));
}

/** Looks at a file's framing. It does not decode the whole. */
export function bytesProblem(block: Attachment): string | null {
  const { type, media_type, data } = block.source;
  if (type === 'text') return null;
  const mismatch = `Its bytes are not ${media_type}.`;
  if (block.type === 'image') {
    const header = imageHeader(block);
    return header && `image/${header.type}` === media_type && header.width * header.height > 0 ? null : mismatch;
  }
  const bytes = Buffer.from(data, 'base64');
  if (!bytes.subarray(0, 1024).includes('%PDF-') || !bytes.includes('%%EOF')) return mismatch;
  return /\/Encrypt\s*(\d+\s+\d+\s+R|<<)/.test(bytes.toString('latin1')) ? 'The PDF is encrypted.' : null;
}
