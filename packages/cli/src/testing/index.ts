// `readback/testing`. It uses no test runner, so it works with any.
export type {
  Failure,
  ReceivedRequest,
  Reply,
  Responder,
  ScriptedModel,
  ScriptedModelOptions,
  ToolResult,
} from '@readback/testing';
export { failure, startScriptedModel, text, toolResults, toolUse } from '@readback/testing';
export { startTestApp, type TestApp, type TestAppOptions } from './app.ts';
export { checkWriteTool } from './check/check-write-tool.ts';
export type { WriteFixture } from './check/fixture.ts';
export { type Check, type CheckName, WriteToolError } from './check/report.ts';
export type { Faults } from './faults.ts';
