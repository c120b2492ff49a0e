import { text, toolUse } from '@readback/testing';
import { readTool } from 'readback';
import { z } from 'zod';

export const HELLO = { content: [text('Hello.')] };

export const many = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

export const allEnded = async (app, runs) =>
  (await Promise.all(runs.map((run) => app.wait(run)))).map(({ status }) => status);

export const lookup = (name, run, options = {}) =>
  readTool({
    name,
    description: 'Looks something up.',
    input: z.object({}),
    output: z.object({}),
    authorize: () => true,
    run,
    ...options,
  });

/** A model that calls the tool which the user's message names, and then answers. */
export const callsNamedTool = ({ messages }) =>
  messages.length === 1 ? { content: [toolUse(messages[0].content, {})] } : HELLO;

/** Counts the most callers that were inside at once. */
export function overlap(ms = 15) {
  const counts = { now: 0, most: 0 };
  async function enter() {
    counts.most = Math.max(counts.most, ++counts.now);
    await new Promise((resolve) => setTimeout(resolve, ms));
    counts.now--;
    return {};
  }
  return { counts, enter };
}
