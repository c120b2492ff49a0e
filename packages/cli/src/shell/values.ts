// Parsers for the values of options.
import { InvalidArgumentError } from 'commander';

export const isPort = (text: string): boolean => /^\d+$/.test(text) && Number(text) <= 65_535;

export function port(text: string): number {
  if (!isPort(text)) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

export function seconds(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('Give a number of seconds.');
  return Number(text);
}

export function names(text: string): string[] {
  const list = text.split(',').flatMap((name) => name.trim() || []);
  if (list.length === 0) throw new InvalidArgumentError('Give one or more names, with commas between them.');
  return [...new Set(list)];
}

/** An unset shell variable gives an empty host, on which Node would listen to every network. */
export function host(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give an address, such as 127.0.0.1 or 0.0.0.0.');
  return text;
}

/** Its shape is checked with the rest of the request. */
export function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError(`Give a JSON object, such as '{"team":"finance"}'.`);
  }
}
