export * from './turn/reply.ts';
