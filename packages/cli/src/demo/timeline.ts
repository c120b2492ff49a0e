// A played scene as lines for a terminal.
import type { CallView, Json, RunView } from '@readback/core';
import { colour, plain, type Style } from '../terminal.ts';
import type { Played } from './play.ts';
import type { Scene } from './scenes.ts';

const WIDTH = 100;
const LABEL_WIDTH = 13;
const TOOL_WIDTH = 26;

const TRAIL: Record<string, string> = {
  'send tool_error': 'sent, and no usable reply came back: the outcome is unknown',
  'send acknowledged': 'sent, and acknowledged',
  'send conflict': 'sent with the approved version, and refused as out of date',
  'probe read_back': 'read back by its idempotency key: found, and it matches',
};

/** Wraps under its label, so that no text from a model or a tool can pass for a row of its own. */
function row(label: string, text: string, style?: Style): string[] {
  const room = WIDTH - LABEL_WIDTH;
  const pieces = plain(text).match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S{${room}}`, 'gu'));
  return (pieces ?? []).map((piece, index) => {
    const line = `   ${index === 0 ? label : ''}`.padEnd(LABEL_WIDTH) + piece.trimEnd();
    return style ? colour(style, line) : line;
  });
}

const fieldsOf = (value: Json): Record<string, Json> =>
  value !== null && typeof value === 'object' && !Array.isArray(value) ? value : {};

/** The part of a result that the story turns on. */
function gist({ status, message, output }: CallView): string {
  if (status === 'denied' || status === 'invalid' || status === 'skipped') return message ?? '';
  const { item, status: state, decision, why, name, to, version } = fieldsOf(output);
  if (item) return `${item}, ${state}`;
  if (decision) return `${decision}: ${why}`;
  if (to) return `to ${to}`;
  return name ? `${name}, version ${version}` : '';
}

function callRows(call: CallView, { audit, approvals }: Played): string[] {
  const { note } = fieldsOf(call.output);
  const held = approvals.find(({ approval }) => approval.id === call.approvalId);
  const trail = audit.find(({ callId }) => callId === call.id)?.trail ?? [];
  return [
    ...row('call', `${call.tool.padEnd(TOOL_WIDTH)}${call.status.padEnd(11)}${gist(call)}`),
    ...(note ? row('  note', `"${note}"`) : []),
    ...(held ? row('  held', held.approval.summary) : []),
    ...(held?.events ?? []).flatMap((event) => row('', event)),
    ...trail
      .filter(({ kind }) => kind !== 'attempt')
      .flatMap(({ kind, outcome }) => row(`  ${kind}`, TRAIL[`${kind} ${outcome}`] ?? outcome)),
  ];
}

/** On one line where it fits, and else a sentence to a line. */
function statusRows({ status, statusMessage }: RunView): string[] {
  const text = `${status}: ${statusMessage}`;
  const parts = text.length > WIDTH - LABEL_WIDTH ? text.split(/(?<=\.) /) : [text];
  return parts.flatMap((part, index) => row(index === 0 ? 'LEDGER' : '', part, ['bold', 'cyan']));
}

export const heading = (number: number, { title }: Scene): string => `\n${colour('bold', `${number}. ${title}`)}`;

export function timeline(scene: Scene, played: Played): string[] {
  const { run, destination, ending } = played;
  const { received, applied } = ending.writes;
  const writes = received === 0 ? 'No write received' : `Writes received: ${received}, applied: ${applied}`;
  return [
    ...row(scene.actor, `"${scene.input}"`),
    ...run.calls.flatMap((call) => callRows(call, played)),
    ...statusRows(run),
    ...row('', run.stopDetail ?? ''),
    ...run.receipts.flatMap(({ output }) => row('receipt', JSON.stringify(output), 'green')),
    ...row(destination.name, `${writes}. ${destination.holds}.`),
    ...(run.text ? row('model', `says "${run.text}"`, 'dim') : []),
  ];
}
