import { z } from 'zod';
import { readTool, readyCatalogue, writeTool } from '../src/index.ts';

const common = { description: 'A tool.', input: z.object({}), output: z.object({}), authorize: () => true };

export const aRead = (options = {}) => readTool({ ...common, name: 'look', run: () => ({}), ...options });

export const aWrite = (options = {}) => writeTool({ ...common, name: 'change', execute: () => ({}), ...options });

export const anAgent = (options = {}) => ({ name: 'support', model: 'claude-sonnet-5-6', ...options });

export const readyAgent = (options = {}) => readyCatalogue({ agents: [anAgent(options)] }).agents.get('support');

export const readyRead = (options = {}) => readyAgent({ tools: [aRead(options)] }).tools.get('look');
