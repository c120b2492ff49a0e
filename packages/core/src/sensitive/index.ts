export { mayDeclare } from './declared.ts';
export * from './mask.ts';
export * from './viewers.ts';
