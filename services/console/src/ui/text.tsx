// Whatever a model, a tool or a user wrote goes through here. It is never markup and never a link.
import type { Json } from '@readback/core';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { count } from './format.ts';
import { MASKED, reveal } from './reveal.ts';

const PREVIEW_CHARS = 3_000;
const PREVIEW_FIELDS = 50;

export function Text({ children, exact = false }: { children: string; exact?: boolean }): ReactNode {
  return (
    <bdi dir={exact ? 'ltr' : undefined}>
      {reveal(children, exact).map(({ text, kind }, at) =>
        kind === 'plain' ? (
          text
        ) : (
          <span key={at} className={`char-${kind}`}>
            {text}
          </span>
        ),
      )}
    </bdi>
  );
}

export function LongText({ children, exact }: { children: string; exact?: boolean }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  if (isWhole || children.length <= PREVIEW_CHARS) return <Text exact={exact}>{children}</Text>;
  return (
    <>
      <Text exact={exact}>{`${children.slice(0, PREVIEW_CHARS).toWellFormed()}… `}</Text>
      <button type="button" className="link" onClick={() => setWhole(true)}>
        Show all {count(children.length)} characters
      </button>
    </>
  );
}

/** As JSON, so that 15 and "15" differ. With `whole`, nothing is folded away. */
export function Value({ value, whole = false }: { value: Json; whole?: boolean }): ReactNode {
  const Shown = whole ? Text : LongText;
  const show = (part: Json): ReactNode => <Shown exact>{part === MASKED ? part : JSON.stringify(part, null, 2)}</Shown>;
  const fields = value && typeof value === 'object' && !Array.isArray(value) ? Object.entries(value) : [];
  if (fields.length === 0 || fields.length > PREVIEW_FIELDS) return <div className="value">{show(value)}</div>;
  return (
    <dl className="value fields">
      {fields.map(([name, field]) => (
        <div key={name}>
          <dt>
            <Text exact>{name}</Text>
          </dt>
          <dd>{show(field)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Code({ children }: { children: string }): ReactNode {
  return (
    <code>
      <Text exact>{children}</Text>
    </code>
  );
}

export function Copyable({ what, children }: { what: string; children: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  return (
    <span className="copyable">
      <Code>{children}</Code>
      {/* A browser gives the clipboard to secure pages alone. */}
      {isSecureContext && (
        <button
          type="button"
          className="icon-button"
          aria-label={isCopied ? 'Copied' : `Copy ${what}`}
          onClick={() => navigator.clipboard.writeText(children).then(() => setCopied(true))}
          onBlur={() => setCopied(false)}
        >
          {isCopied ? <Check /> : <Copy />}
        </button>
      )}
    </span>
  );
}
