// The client's errors quote URLs, headers and bodies. These take their place, and keep none as a cause.
import { ProtocolError, SdkError, SdkErrorCode, SdkHttpError } from '@modelcontextprotocol/client';

export abstract class McpError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** The tool answered with `isError`. The message is its text. */
export class McpToolError extends McpError {
  override readonly name = 'McpToolError';
}

/** The server answered with a JSON-RPC error, an HTTP error or something that is not MCP. */
export class McpProtocolError extends McpError {
  override readonly name = 'McpProtocolError';
}

/** No answer came: the connection could not be made, was lost or stayed silent. */
export class McpConnectionError extends McpError {
  override readonly name = 'McpConnectionError';
}

const NO_ANSWER = [SdkErrorCode.ConnectionClosed, SdkErrorCode.NotConnected, SdkErrorCode.RequestTimeout];

export function classify(thrown: unknown, redact: (text: string) => string): McpError {
  if (thrown instanceof McpError) return thrown;
  if (thrown instanceof ProtocolError) return new McpProtocolError(String(thrown.code), redact(thrown.message));
  const unusable = (code: string): McpError => new McpProtocolError(code, 'The MCP server gave no usable answer.');
  if (thrown instanceof SdkHttpError) return unusable(`HTTP_${thrown.status}`);
  if (thrown instanceof SdkError && !NO_ANSWER.includes(thrown.code)) return unusable(thrown.code);
  const { name, code, cause } = Object(thrown);
  if (name === 'SyntaxError' || name === 'ZodError') return unusable(SdkErrorCode.InvalidResult);
  const known = [cause?.code, code].find((each) => typeof each === 'string');
  return new McpConnectionError(known ?? 'CONNECTION_FAILED', 'The MCP server did not answer.');
}

/** These arise while a socket is being opened, before any of a request is written. */
export const neverLeft = ({ code }: McpError): boolean =>
  ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'].includes(code);

/** A server answers 404, or in practice 400, for a session that it has forgotten. */
export const endsSession = (error: McpError): boolean =>
  error instanceof McpConnectionError
    ? error.code !== SdkErrorCode.RequestTimeout
    : ['HTTP_400', 'HTTP_404'].includes(error.code);
