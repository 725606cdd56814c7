// Controls that each stand for one parameter of the address.

import type { JSX } from 'preact';
import { printable } from '../../render/printable.ts';
import { type Params, param, setParams } from '../state/url.ts';

const MAX_OPTION_LENGTH = 160;

interface ChoiceProps {
  label: string;
  name: string;
  value: string | number | undefined;
  options: readonly (readonly [value: string | number, text: string])[];
  /** Other parameters that a change makes stale. */
  resets?: Params;
}

export function numbered(texts: readonly string[]): [number, string][] {
  return [...texts.entries()];
}

export function named(texts: readonly string[]): [string, string][] {
  return texts.map((text) => [text, text]);
}

export function Select({ label, name, value, options, resets }: ChoiceProps): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <select
        value={`${value ?? ''}`}
        onChange={(event) => setParams({ ...resets, [name]: event.currentTarget.value })}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {printable(text.slice(0, MAX_OPTION_LENGTH))}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Segments({ label, name, value, options, resets }: ChoiceProps): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => setParams({ ...resets, [name]: option })}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Toggle({ label, name, resets }: Pick<ChoiceProps, 'label' | 'name' | 'resets'>): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        checked={param(name) !== undefined}
        onChange={({ currentTarget }) => setParams({ ...resets, [name]: currentTarget.checked ? 1 : undefined })}
      />
      <span>{label}</span>
    </label>
  );
}

interface FieldProps {
  label: string;
  name: string;
  type?: 'text' | 'number';
  placeholder?: string;
}

/** A number takes effect as it is typed; text, on Enter. */
export function Field({ label, name, type = 'text', placeholder }: FieldProps): JSX.Element {
  const apply = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    setParams({ [name]: currentTarget.value });
  const behaviour =
    type === 'number' ? ({ type, min: 0, onInput: apply } as const) : ({ type, onChange: apply } as const);
  return (
    <label>
      <span>{label}</span>
      <input
        {...behaviour}
        placeholder={placeholder}
        spellcheck={false}
        defaultValue={param(name)}
        autocomplete="off"
      />
    </label>
  );
}
