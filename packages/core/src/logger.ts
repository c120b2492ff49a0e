type Log = (fields: Record<string, unknown>, message: string) => void;

/** Fields hold ids and reason codes. An error goes under `err`, whose message the default logger leaves out. */
export interface Logger {
  debug: Log;
  info: Log;
  warn: Log;
  error: Log;
}
