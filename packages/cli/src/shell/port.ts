import { SetupError } from '@readback/core';
import { isPort } from './values.ts';

export function defaultPort(): number {
  const text = process.env.PORT?.trim() || '8080';
  if (!isPort(text)) throw new SetupError(`PORT is "${text}", so set it to a number from 0 to 65535.`);
  return Number(text);
}
