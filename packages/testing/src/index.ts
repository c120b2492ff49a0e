export type { Failure, Reply, ReplyBlock, ReplySpec } from './replies.ts';
export { failure, text, thinking, toolUse } from './replies.ts';
export type { ReceivedRequest, ToolResult } from './request.ts';
export { toolResults } from './request.ts';
export { checkHistory } from './rules/history.ts';
export type { Responder, ScriptedModel, ScriptedModelOptions } from './scripted-model.ts';
export { startScriptedModel } from './scripted-model.ts';
