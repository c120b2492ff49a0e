import { AjvJsonSchemaValidator } from '@modelcontextprotocol/client/validators/ajv';
import { z } from 'zod';
import { type JsonSchema, translate } from './dialect.ts';
import { flattenRoot, restoreKeys } from './fields.ts';

/** Parses to what the model sent, under the server's keys. No default is filled in, and nothing is coerced. */
export function inputSchema(listed: JsonSchema): z.ZodType<Record<string, unknown>> {
  const translation = translate(listed);
  const validate = new AjvJsonSchemaValidator().getValidator(translation.schema);
  return z
    .looseObject({})
    .meta(flattenRoot(translation.schema))
    .transform((input, ctx) => {
      const { restored, undeclared } = restoreKeys(translation, input);
      for (const path of undeclared) ctx.addIssue({ code: 'custom', path, message: 'there is no such field' });
      const { errorMessage } = validate(input);
      if (errorMessage) ctx.addIssue({ code: 'custom', message: errorMessage });
      return restored as Record<string, unknown>;
    });
}
