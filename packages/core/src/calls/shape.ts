// What is kept of a value that a tool, or the model as its final answer, returned.
import type { z } from 'zod';
import type { ReadyTool } from '../definitions/catalogue.ts';
import { cutText, describeIssues, nestsDeeperThan, storedText } from '../json.ts';
import { LIMITS } from '../limits.ts';
import type { Contract } from '../turn/record.ts';
import { takeAttachments } from './attachments.ts';
import type { Shaped } from './outcome.ts';

/** Never throws: a write that was verified stays so, whatever its record looks like. */
export async function shapeResult(tool: ReadyTool, returned: unknown): Promise<Shaped> {
  return { ...(await shapeOutput(tool, returned)), ...(await takeAttachments(tool.definition, returned)) };
}

async function shapeOutput({ definition, output: schema }: ReadyTool, returned: unknown): Promise<Shaped> {
  try {
    const { data, error } = await schema.safeParseAsync(returned);
    if (error) return { outputProblem: describeIssues(error.issues) };
    const pendingReview = (await definition.pendingReview?.(data)) ? true : undefined;
    const output = storedText(data);
    if (output.length <= LIMITS.storedOutputChars) return { output, pendingReview };
    return {
      output: JSON.stringify(cutText(output, LIMITS.resultChars / 2)),
      outputProblem: `The result was cut, being longer than ${LIMITS.storedOutputChars} characters.`,
      pendingReview,
    };
  } catch (error) {
    return { outputProblem: `Its schema, pendingReview or conversion to JSON threw ${Object(error).name}.` };
  }
}

export async function checkAnswer(schema: z.ZodType | null, text: string): Promise<Contract> {
  if (!schema) return { output: null };
  try {
    const answer: unknown = JSON.parse(text);
    if (nestsDeeperThan(answer, LIMITS.nesting)) return { problem: `It nests deeper than ${LIMITS.nesting} levels.` };
    const { data, error } = await schema.safeParseAsync(answer);
    return error ? { problem: describeIssues(error.issues) } : { output: JSON.parse(storedText(data)) };
  } catch {
    return { problem: 'It could not be read as one JSON value.' };
  }
}
