import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';

/**
 * Reduces a JSON schema to the subset that constrained decoding takes. What is dropped, such as bounds and
 * lengths, moves into descriptions, so values must still be validated against the full schema.
 */
export function toStrictSchema(schema: object, owner: string): object {
  try {
    JSON.stringify(schema, refuseRecord);
    return transformJSONSchema(schema);
  } catch (cause) {
    throw new TypeError(`The schema of ${owner} cannot be enforced by the API: ${(cause as Error).message}`, { cause });
  }
}

/** The SDK closes every object, which would leave `{}` as the one value that a record could take. */
function refuseRecord(_key: string, node: Record<string, unknown> | null): unknown {
  if (node?.type === 'object' && node.additionalProperties && !node.properties) {
    throw new Error('an object must name its keys');
  }
  return node;
}
