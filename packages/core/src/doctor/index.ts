export * from './check.ts';
export * from './servers.ts';
export * from './stranded.ts';
export * from './work.ts';
