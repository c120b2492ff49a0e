// What the options of `readback run` add to a task.
import { type Actor, type Config, invalidRequest, type Task } from '@readback/core';

export interface TaskFlags {
  agent?: string;
  tenant?: string;
  actor?: string;
  claims?: Actor['claims'];
  key?: string;
}

/** Fills in what `given` leaves out. The whole is checked when it is submitted. */
export function withDefaults(given: object, flags: TaskFlags, config: Config): Task & { tenant: string } {
  const { tenant = 'default', actor = 'cli', claims } = flags;
  const agent = 'agent' in given ? given.agent : (flags.agent ?? soleAgent(config));
  return { tenant, agent, actor: { id: actor, claims }, ...given } as Task & { tenant: string };
}

function soleAgent({ agents }: Config): string {
  const [agent, other] = agents;
  if (!agent) throw invalidRequest('The config has no agent, so add one with defineAgent().');
  if (!other) return agent.name;
  throw invalidRequest(`The config has ${agents.map(({ name }) => name).join(', ')}, so choose one with --agent.`);
}
