import { z } from 'zod';

export interface Schedule {
  name: string;
  cron: string;
}

export const schedulesSchema = z.array(z.looseObject({ name: z.string(), cron: z.string() }));

export function checkSchedules(_config: {
  agents: readonly { name: string }[];
  schedules?: readonly Schedule[];
}): void {}
