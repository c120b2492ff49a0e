import { type Check, counted, type DoctorReport } from '@readback/core';
import { colour, plain, type Style } from '../terminal.ts';

const MARKS: Record<Exclude<Check['status'], 'skipped'>, [string, Style]> = {
  ok: ['ok  ', 'green'],
  warn: ['WARN', 'yellow'],
  fail: ['FAIL', 'red'],
};

export function renderReport({ checks }: DoctorReport): string[] {
  const width = Math.max(...checks.map(({ name }) => name.length));
  const lines = checks.flatMap(({ name, status, summary, details }) => {
    if (status === 'skipped') return [];
    const [mark, style] = MARKS[status];
    return [
      `${colour(style, mark)}  ${name.padEnd(width)}  ${plain(summary)}`,
      ...details.map((detail) => `${' '.repeat(mark.length + width + 4)}${plain(detail)}`),
    ];
  });
  const named = (status: Check['status']): string[] =>
    checks.flatMap((check) => (check.status === status ? check.name : []));
  const [failed, warned, skipped] = [named('fail'), named('warn'), named('skipped')];
  const ending = [
    failed.length > 0 ? `Failed: ${failed.join(', ')}.` : 'No check failed.',
    warned.length > 0 && `${counted(warned.length, 'warning')}.`,
    skipped.length > 0 && `Not checked: ${skipped.join(', ')}.`,
  ];
  return [...lines, '', ending.filter(Boolean).join(' ')];
}
