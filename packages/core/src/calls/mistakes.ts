// Slips in a tool's own code that would otherwise pass for an answer.

/** Logs carry its code, and its message where messages are shown. */
class ToolMistake extends Error {
  override readonly name = 'ToolMistake';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

function nonRecord(found: unknown): string | null {
  if (found === false) return 'false';
  if (Array.isArray(found) && found.length === 0) return 'an empty array';
  return Object.prototype.toString.call(found) === '[object Response]' ? 'a Response' : null;
}

/** What `readBack` found, or null. An empty search would satisfy `every`, and so earn a receipt for nothing. */
export function recordFound(found: unknown): unknown {
  const what = nonRecord(found);
  if (!what) return found ?? null;
  const fix = 'Return the record itself, or null if there is none. If that is the value sought, wrap it in an object.';
  throw new ToolMistake('NOT_A_RECORD', `readBack returned ${what}. ${fix}`);
}

export const noAnswer = (callback: string): ToolMistake =>
  new ToolMistake(`NO_ANSWER_FROM_${callback}`, `${callback} returned undefined. Have it return true or false.`);

export const unfitOutput = (problem: string): ToolMistake => new ToolMistake('UNFIT_OUTPUT', problem);
