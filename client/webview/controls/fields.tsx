import type { ComponentChildren } from 'preact';

/** A control under its label. */
export const Field = ({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}) => (
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

interface SelectProps<Value extends string> {
  /** For one that is not in a `Field`. */
  readonly label?: string;
  readonly value: Value;
  readonly options: readonly Value[];
  readonly titleOf?: (value: Value) => string;
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>({
  label,
  value,
  options,
  titleOf,
  onChange,
}: SelectProps<Value>) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {titleOf?.(option) ?? option}
        </option>
      ))}
    </select>
  );
}
