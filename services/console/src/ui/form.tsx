import { Field } from '@base-ui/react/field';
import { Form as BaseForm } from '@base-ui/react/form';
import type { ComponentProps, ReactNode } from 'react';

export type Values = Partial<Record<string, string>>;

/** The most that the ledger keeps of a reason. */
export const REASON_CHARS = 2_000;

export function Form({
  onValues,
  ...rest
}: {
  onValues(values: Values): void;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <BaseForm
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        onValues(Object.fromEntries(new FormData(event.currentTarget)) as Values);
      }}
    />
  );
}

interface TextFieldProps extends Pick<ComponentProps<'input'>, 'type' | 'autoComplete' | 'maxLength' | 'defaultValue'> {
  name: string;
  label: string;
  hint?: string;
  rows?: number;
  /** What to say when it is left blank. */
  required?: string;
  /** Says what is wrong with the text, if anything. */
  check?(text: string): string | null;
}

export function TextField({ name, label, hint, rows, required, check, ...control }: TextFieldProps): ReactNode {
  function validate(value: unknown): string | null {
    const text = String(value ?? '').trim();
    return (text ? check?.(text) : required) ?? null;
  }
  return (
    <Field.Root name={name} className="field" validate={validate}>
      <Field.Label>
        {label} {!required && <span className="muted">(optional)</span>}
      </Field.Label>
      <Field.Control
        autoComplete="off"
        {...control}
        aria-required={Boolean(required)}
        render={rows ? <textarea rows={rows} /> : undefined}
      />
      {hint && <Field.Description className="muted small">{hint}</Field.Description>}
      <Field.Error className="field-error" />
    </Field.Root>
  );
}

interface SelectProps extends Omit<ComponentProps<'select'>, 'onChange'> {
  label: string;
  options: (readonly [value: string, label: string])[];
  onValue?(value: string): void;
}

/** The browser's own, which is what works best on a phone. */
export function Select({ label, options, onValue, ...rest }: SelectProps): ReactNode {
  const { value } = rest;
  // An address can name a value that is not on offer, and the control must not claim another.
  const isUnlisted = typeof value === 'string' && !options.some(([each]) => each === value);
  return (
    <label className="field">
      <span>{label}</span>
      <select {...rest} onChange={({ target }) => onValue?.(target.value)}>
        {[...options, ...(isUnlisted ? [[value, value]] : [])].map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
