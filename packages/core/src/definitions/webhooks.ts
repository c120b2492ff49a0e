import { z } from 'zod';

export interface Webhook {
  url: string;
  secret: string;
  events?: readonly string[];
}

export const webhooksSchema = z.array(
  z.strictObject({ url: z.url(), secret: z.string(), events: z.array(z.string()).optional() }),
);
