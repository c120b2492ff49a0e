import type { ServerResponse } from 'node:http';
import { encodeClosing, encodeEvent, encodeOpening, encodeWhole } from './encode.ts';
import { composeMessage, freshId, type ReplyMessage } from './message.ts';
import { type Failure, failure, type ReplySpec } from './replies.ts';
import type { Block, ReceivedRequest } from './request.ts';

const overloaded = failure(529, 'overloaded_error', { message: 'Overloaded' });

export function sendFailure(response: ServerResponse, failed: Failure): void {
  const requestId = freshId('req');
  response.writeHead(failed.status, { 'content-type': 'application/json', 'request-id': requestId, ...failed.headers });
  response.end(JSON.stringify({ ...errorBody(failed), request_id: requestId }));
}

export async function sendReply(response: ServerResponse, spec: ReplySpec, request: ReceivedRequest): Promise<void> {
  await Promise.allSettled([spec.until]);
  if (!request.stream && spec.breakWith === 'overloaded_error') return sendFailure(response, overloaded);

  const message = composeMessage(spec, request);
  const encode = request.stream ? streamedBody : wholeBody;
  let body = Buffer.from(encode(message, spec)).subarray(0, spec.cutAtByte);
  response.writeHead(200, {
    'content-type': request.stream ? 'text/event-stream; charset=utf-8' : 'application/json',
    'request-id': freshId('req'),
  });
  if (spec.beforeEvent && request.stream) {
    for (const event of String(body).split(/(?<=\n\n)/)) {
      await spec.beforeEvent(event.slice('event: '.length, event.indexOf('\n')));
      response.write(event);
    }
    body = Buffer.alloc(0);
  }
  if (spec.breakWith === 'hang') response.write(body);
  else if (spec.breakWith === 'drop') response.write(body, () => response.destroy());
  else response.end(body);
}

function streamedBody(message: ReplyMessage, { breakWith }: ReplySpec): string {
  const opening = encodeOpening(message);
  if (breakWith === 'overloaded_error') return opening + encodeEvent(errorBody(overloaded));
  return breakWith ? opening : opening + encodeClosing(message);
}

function wholeBody(message: ReplyMessage, { breakWith }: ReplySpec): string {
  return breakWith ? '' : encodeWhole(message);
}

function errorBody({ type, message = `Scripted ${type}`, errorCode }: Failure): Block {
  return { type: 'error', error: { type, message, ...(errorCode && { details: { error_code: errorCode } }) } };
}
