// A run with its sensitive values taken out. Views are made from this copy, so none can forget a field.
import type { Call } from '../calls/call.ts';
import { type Json, nestsDeeperThan } from '../json.ts';
import { LIMITS } from '../limits.ts';
import type { Request, RunState } from '../run/state.ts';
import type { Prose } from '../turn/reply.ts';
import { outputOf } from '../views/run.ts';
import type { Decider } from '../writes/operation.ts';
import { leavesOf, maskFields, type Paths, valuesAt } from './fields.ts';
import { hasSensitiveCall, pathsOf, type ServingConfig } from './paths.ts';
import { MASKED, Secrets } from './secrets.ts';

export type { ServingConfig };
export { MASKED };

export interface Mask {
  /** For views alone: it must never be stored, or decided on. */
  readonly state: RunState;
  /** For the run's words that are not in its state, such as its history. */
  text(text: string): string;
  /** For a note about one call, such as the reason for a decision. Short values go too. */
  note(text: string): string;
}

export const noMask = (state: RunState): Mask => ({ state, text: (text) => text, note: (text) => text });

interface Marked {
  call: Call;
  paths: Paths;
  output: Json;
}

/** An input that did not parse may hold a sensitive value under any name. */
const isSuspect = ({ call, paths }: Marked): boolean => call.status === 'invalid' && paths.length > 0;

function sensitiveValues(calls: readonly Marked[]): Set<string> {
  const values = new Set<string>();
  for (const { call } of calls.filter(isSuspect)) for (const value of leavesOf(call.input)) values.add(value);
  // What a valid input holds is told by its paths, which spares the order id beside a misspelt field.
  for (const { call } of values.size > 0 ? calls : []) {
    if (call.status !== 'invalid') for (const value of leavesOf(call.input)) values.delete(value);
  }
  for (const { call, paths, output } of calls) {
    for (const value of valuesAt([call.input, output], paths)) values.add(value);
  }
  return values;
}

function maskDecider<By extends Decider>(by: By | undefined, secrets: Secrets): By | undefined {
  return by && { ...by, reason: by.reason && secrets.fromNote(by.reason) };
}

function maskCall(marked: Marked, secrets: Secrets, isErased: boolean): Call {
  const { call, paths, output } = marked;
  const { prepared, approval, operation } = call;
  const sentence = <Text extends string | null | undefined>(text: Text): Text | string =>
    text && secrets.fromNote(text);
  // Erasure leaves a digest of each name, against which a guess could be checked.
  const name = (text: string): string => (isErased ? MASKED : secrets.fromNote(text));
  const data = (value: Json): Json =>
    nestsDeeperThan(value, LIMITS.nesting) ? MASKED : maskFields(value, paths, secrets);
  const wasCut = paths.length > 0 && call.outputProblem !== undefined;
  return {
    ...call,
    input: isSuspect(marked) && !isErased ? MASKED : data(call.input),
    resource: call.resource && name(call.resource),
    detail: sentence(call.detail),
    output: call.output && JSON.stringify(wasCut ? MASKED : data(output)),
    outputProblem: sentence(call.outputProblem),
    attachments: undefined,
    attachmentProblem: sentence(call.attachmentProblem),
    prepared: prepared && { summary: sentence(prepared.summary), data: null },
    approval: approval && { ...approval, decidedBy: maskDecider(approval.decidedBy, secrets) },
    operation: operation && {
      ...operation,
      business: operation.business && { ...operation.business, key: name(operation.business.key) },
      response: undefined,
      resolution: maskDecider(operation.resolution, secrets),
    },
  };
}

function maskRequest(request: Request, secrets: Secrets): Request {
  const { answer, ending } = request;
  const citation = ({ text, sources }: Prose['citations'][number]): Prose['citations'][number] => ({
    text: secrets.fromText(text),
    sources: sources.map((source) => secrets.fromJson(source)),
  });
  return {
    ...request,
    ending: ending && { ...ending, detail: ending.detail && secrets.fromText(ending.detail) },
    answer: answer && {
      ...answer,
      text: secrets.fromText(answer.text),
      citations: answer.citations?.map(citation),
      output: secrets.fromJson(answer.output),
    },
    paused: undefined,
  };
}

/** A run with no sensitive field is given back as it is. */
export function maskOf(state: RunState, config?: ServingConfig): Mask {
  if (!hasSensitiveCall(state, config)) return noMask(state);
  const { origin, run } = state;
  const calls = state.calls.map((call) => ({
    call,
    paths: pathsOf(state, call, config) ?? [],
    output: outputOf(call),
  }));
  const secrets = new Secrets(sensitiveValues(calls));
  let masked: RunState | undefined;
  return {
    get state() {
      masked ??= {
        origin: { ...origin, metadata: secrets.fromJson(origin.metadata) as Record<string, Json> },
        run: { ...run, request: maskRequest(run.request, secrets) },
        calls: calls.map((call) => maskCall(call, secrets, run.erasedAt !== undefined)),
      };
      return masked;
    },
    text: (text) => secrets.fromText(text),
    note: (text) => secrets.fromNote(text),
  };
}
