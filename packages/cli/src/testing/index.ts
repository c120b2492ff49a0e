// `readback/testing`. It uses no test runner, so it works with any.
export type {
  Check,
  CheckName,
  ReceivedRequest,
  Reply,
  ScriptedModel,
  ToolResult,
  WriteFixture,
} from '@readback/testing';
export {
  checkWriteTool,
  failure,
  startScriptedModel,
  text,
  toolResults,
  toolUse,
  WriteToolError,
} from '@readback/testing';
export { startTestApp, type TestApp, type TestAppOptions } from './app.ts';
export type { Faults } from './faults.ts';
