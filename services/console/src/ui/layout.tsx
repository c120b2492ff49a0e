import { type ReactNode, useId } from 'react';

interface HeaderProps {
  title: string;
  /** A line under the title. */
  lead?: ReactNode;
  children?: ReactNode;
}

export function PageHeader({ title, lead, children }: HeaderProps): ReactNode {
  return (
    <div className="page-header">
      <title>{`${title} · Readback`}</title>
      <div>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        {lead && <div className="muted">{lead}</div>}
      </div>
      {children && <div className="actions">{children}</div>}
    </div>
  );
}

export function Card({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className="card" aria-labelledby={id}>
      <div className="card-header">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** Labelled values. One that is null or false is left out. */
export function Facts({ of, className = 'facts' }: { of: Record<string, ReactNode>; className?: string }): ReactNode {
  return (
    <dl className={className}>
      {Object.entries(of).map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

interface TableProps<Row> {
  rows: Row[];
  keyOf(row: Row): string;
  columns: Record<string, (row: Row) => ReactNode>;
  /** The columns that hold numbers. */
  numeric?: string[];
  className?: string;
}

/** On a narrow screen each row becomes a block, and each cell shows its column's name. */
export function Table<Row>({ rows, keyOf, columns, numeric = [], className }: TableProps<Row>): ReactNode {
  const align = (name: string): string | undefined => (numeric.includes(name) ? 'numeric' : undefined);
  return (
    <table className={className}>
      <thead>
        <tr>
          {Object.keys(columns).map((name) => (
            <th key={name} scope="col" className={align(name)}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {Object.entries(columns).map(([name, cell]) => (
              <td key={name} data-label={name} className={align(name)}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
