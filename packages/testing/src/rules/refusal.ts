import { type Failure, failure } from '../replies.ts';
import { type ReceivedRequest, tokensIn } from '../request.ts';
import { containerProblems } from './container.ts';
import { contextProblems } from './context.ts';
import { checkHistory } from './history.ts';
import { parameterProblems } from './parameters.ts';
import { shapeProblem } from './shape.ts';
import { signatureProblems } from './signatures.ts';
import { strictSchemaProblems } from './strict-schemas.ts';

const maxBodyBytes = 32_000_000;

export interface Rules {
  apiKey: string;
  maxPromptTokens: number;
  pausedTexts: ReadonlySet<unknown>;
}

/** The error that the real API would answer this request with, if any. */
export function refusalOf(request: ReceivedRequest, rules: Rules): Failure | undefined {
  if (Buffer.byteLength(request.raw) > maxBodyBytes) {
    return failure(413, 'request_too_large', { message: 'Request exceeds the maximum allowed number of bytes.' });
  }
  const { authorization } = request.headers;
  if (authorization !== `Bearer ${rules.apiKey}`) {
    const message = authorization ? 'Invalid bearer token' : 'Authorization header is required';
    return failure(401, 'authentication_error', { message });
  }

  const message = encodingProblem(request.raw) ?? shapeProblem(request) ?? contentProblem(request, rules);
  return message === undefined ? undefined : failure(400, 'invalid_request_error', { message });
}

function encodingProblem(raw: string): string | undefined {
  try {
    // UTF-8 cannot carry half a pair, so one can arrive only as an escape. A reviver is slow otherwise.
    JSON.parse(raw, /\\ud[89a-f]/i.test(raw) ? refuseLoneSurrogates : undefined);
    return undefined;
  } catch (error) {
    return `The request body is not valid JSON: ${(error as SyntaxError).message}`;
  }
}

function refuseLoneSurrogates(key: string, value: unknown): unknown {
  if (key.isWellFormed() && (typeof value !== 'string' || value.isWellFormed())) return value;
  throw new SyntaxError('no low surrogate in string');
}

function contentProblem(request: ReceivedRequest, { maxPromptTokens, pausedTexts }: Rules): string | undefined {
  const tokens = tokensIn(request.raw);
  return (
    first(parameterProblems(request)) ??
    first(strictSchemaProblems(request)) ??
    first(contextProblems(request)) ??
    first(containerProblems(request)) ??
    checkHistory(request.messages, pausedTexts) ??
    first(signatureProblems(request)) ??
    (tokens > maxPromptTokens ? `prompt is too long: ${tokens} tokens > ${maxPromptTokens} maximum` : undefined)
  );
}

function first([problem]: Iterable<string>): string | undefined {
  return problem;
}
