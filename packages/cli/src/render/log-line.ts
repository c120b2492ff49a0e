import { colour, plain, type Style } from '../terminal.ts';

interface LoggedError {
  name: string;
  message?: string;
  at?: string[];
  cause?: LoggedError;
}

const STYLES: Record<string, Style> = { warn: 'yellow', error: 'red' };

function errorLines({ name, message, at = [], cause }: LoggedError, lead = ''): string[] {
  const frames = at.filter((frame) => !frame.includes('node:')).slice(0, 2);
  return [
    `${lead}${name}${message ? `: ${message}` : ''}`,
    ...frames.map((frame) => `  at ${frame}`),
    ...(cause ? errorLines(cause, 'caused by ') : []),
  ];
}

/** Turns one of the logger's JSON lines into lines for a person. */
export function readableLogLine(json: string): string {
  const { time, level, msg, err, pid: _pid, hostname: _hostname, ...fields } = JSON.parse(json);
  const pairs = Object.entries(fields).map(
    ([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const label = colour(STYLES[level] ?? 'dim', level.padEnd(5), process.stderr);
  const head = `${new Date(time).toTimeString().slice(0, 8)} ${label} ${plain([msg, ...pairs].join(' '))}`;
  return `${[head, ...(err ? errorLines(err) : []).map((line) => `    ${plain(line)}`)].join('\n')}\n`;
}
