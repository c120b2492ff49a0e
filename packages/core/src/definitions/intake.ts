import { z } from 'zod';

export interface IntakeQueue {
  queue: string;
  tenants: readonly string[];
}

export const intakeSchema = z.array(z.strictObject({ queue: z.string(), tenants: z.array(z.string()) }));
