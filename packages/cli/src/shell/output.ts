// Layout. Every cell passes through `plain` here, so a caller cannot forget to.
import type { Page } from '@readback/engine';
import { colour, plain, plainJson } from '../terminal.ts';

export interface OutputFlags {
  json?: boolean;
}

type Cell = string | number | null | undefined;

/** Each column's heading, and how to fill it. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

const WIDEST_PADDING = 48;

function print(lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** For the person at the terminal, and not for whatever reads the output. */
export function note(sentence: string): void {
  process.stderr.write(`${plain(sentence)}\n`);
}

export function present<Value>({ json }: OutputFlags, value: Value, render: (value: Value) => string[]): void {
  print(json ? [plainJson(value)] : render(value));
}

export function presentPage<Row>(flags: OutputFlags, page: Page<Row>, columns: Columns<Row>, whenEmpty: string): void {
  present(flags, page, ({ data }) => (data.length > 0 ? table(data, columns) : [whenEmpty]));
  if (page.nextCursor && !flags.json) note(`There are more: add --cursor ${page.nextCursor}`);
}

function align(rows: Cell[][]): string[] {
  const texts = rows.map((row) => row.map((cell) => plain(String(cell ?? '-'))));
  const widthOf = (at: number): number => texts.reduce((widest, row) => Math.max(widest, row[at]?.length ?? 0), 0);
  const widths = texts[0]?.map((_, at) => Math.min(widthOf(at), WIDEST_PADDING)) ?? [];
  return texts.map((row) =>
    row
      .map((text, at) => text.padEnd(widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

/** Nothing at all for no rows. */
export function table<Row>(rows: Row[], columns: Columns<Row>): string[] {
  if (rows.length === 0) return [];
  const cells = rows.map((row) => Object.values(columns).map((fill) => fill(row)));
  const [heading = '', ...lines] = align([Object.keys(columns), ...cells]);
  return [colour('dim', heading), ...lines];
}

/** Leaves out the labels that have no value. */
export function fields(values: Record<string, Cell>): string[] {
  return align(Object.entries(values).filter(([, value]) => value !== null && value !== undefined));
}

/** Nothing at all for no lines. */
export function section(title: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ['', colour('bold', title), ...lines];
}

export const asJson = (value: unknown): string | null => (value === null ? null : JSON.stringify(value));
