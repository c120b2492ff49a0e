import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/client';
import { type Attachment, mapStrings } from '@readback/core';

const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/gif', 'image/webp'] as const;

interface Binary {
  mimeType?: string;
  data: string;
}

function binaryIn(block: ContentBlock): Binary | undefined {
  if (block.type === 'image' || block.type === 'audio') return block;
  if (block.type !== 'resource' || !('blob' in block.resource)) return undefined;
  return { mimeType: block.resource.mimeType, data: block.resource.blob };
}

function attachmentOf({ mimeType, data }: Binary): Attachment | undefined {
  const media_type = mimeType?.split(';')[0]?.trim().toLowerCase();
  if (media_type === 'application/pdf') return { type: 'document', source: { type: 'base64', media_type, data } };
  const image = IMAGE_TYPES.find((type) => type === media_type);
  return image && { type: 'image', source: { type: 'base64', media_type: image, data } };
}

const describe = (binary: Binary): string =>
  `[${binary.mimeType ?? 'data'}, ${Buffer.byteLength(binary.data, 'base64')} bytes${attachmentOf(binary) ? '' : ', not shown'}]`;

function textOf(block: ContentBlock): string {
  if (block.type === 'text') return block.text;
  if (block.type === 'resource_link') return `[link to ${block.name}: ${block.uri}] ${block.description ?? ''}`.trim();
  if (block.type !== 'resource') return describe(block);
  const { resource } = block;
  return `[${resource.uri}]\n${'text' in resource ? resource.text : describe({ ...resource, data: resource.blob })}`;
}

export const textIn = ({ content }: CallToolResult): string => content.map(textOf).join('\n');

/** A server's result, as an output and the attachments that go beside it. */
export class Reply {
  readonly output: unknown;
  readonly attachments: Attachment[];

  constructor(result: CallToolResult) {
    const binaries = result.content.flatMap((block) => binaryIn(block) ?? []);
    // Structured content may repeat a block's bytes, which as text would crowd out the rest.
    const withoutBytes = (text: string): string => {
      const repeated = binaries.find(({ data }) => text && data === text);
      return repeated ? describe(repeated) : text;
    };
    this.output = mapStrings(result.structuredContent, withoutBytes) ?? textIn(result);
    this.attachments = binaries.flatMap((binary) => attachmentOf(binary) ?? []);
  }

  /** What `readBack` sees as `ctx.response`. */
  toJSON(): unknown {
    return this.output;
  }
}
