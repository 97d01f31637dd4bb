import { closest, distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { quoted, type Fault } from './problem';
import { blockSchema, type StatedSettings } from './schema';
import { FORMAT_VERSION } from './settings';

type Path = Fault['path'];

export interface SchemaFault extends Fault {
  /** The field's name is at fault, rather than its value. */
  readonly isUnknown?: boolean;
  /** What was probably meant. */
  readonly nearest?: string;
}

export interface Validated {
  /** Everything that is valid. One wrong field does not switch off the others. */
  readonly stated: StatedSettings;
  readonly faults: readonly SchemaFault[];
}

/** A field as JSON Schema describes it. */
export type Field = z.core.JSONSchema.JSONSchema;

export const fieldName = (path: Path): string =>
  path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');

/** A list of one that is written without brackets is its own first entry. */
const valueAt = (data: unknown, path: Path): unknown =>
  path.reduce<unknown>((parent, step) => {
    if (step === 0 && !Array.isArray(parent)) return parent;
    return parent instanceof Object ? Reflect.get(parent, step) : undefined;
  }, data);

/** The schema's only union is a source of keys: a count, a list or a file. */
const unionBranchOf = (value: unknown) => (Array.isArray(value) ? 1 : value instanceof Object ? 2 : 0);

/** The schema as completion and messages see it. Building it takes milliseconds, so each validator does it once. */
export class Validator {
  private readonly schema = blockSchema();
  private described: Field | undefined;

  validate(data: unknown): Validated {
    const version = Number(valueAt(data, ['version']));
    if (Number.isInteger(version) && version > FORMAT_VERSION) {
      const message = `This block has version ${version}, and this agentsmd reads up to version ${FORMAT_VERSION}. Update agentsmd to use it.`;
      return { stated: {}, faults: [{ path: ['version'], message }] };
    }
    const result = this.schema.safeParse(data);
    if (result.success) return { stated: result.data, faults: [] };
    const faults = result.error.issues.flatMap((issue) => this.describe(issue, [], data));
    const rest = structuredClone(data);
    for (const { path } of faults) {
      const parent = valueAt(rest, path.slice(0, Math.min(path.length - 1, 1)));
      if (parent instanceof Object) Reflect.deleteProperty(parent, path[1] ?? path[0] ?? '');
    }
    return { stated: this.schema.safeParse(rest).data ?? {}, faults };
  }

  /** Any number stands for an entry of a list. */
  fieldAt(path: Path): Field | undefined {
    this.described ??= z.toJSONSchema(this.schema);
    return path.reduce<Field | undefined>((parent, step) => {
      const options = parent?.anyOf ?? (parent ? [parent] : []);
      const child = options
        .map((option) => (typeof step === 'number' ? option.items : option.properties?.[step]))
        .find(Boolean);
      return typeof child === 'object' && !Array.isArray(child) ? child : undefined;
    }, this.described);
  }

  private describe(issue: z.core.$ZodIssue, parent: Path, data: unknown): SchemaFault[] {
    const path = [...parent, ...(issue.path as Path)];
    const value = valueAt(data, path);
    if (issue.code === 'invalid_union')
      return (issue.errors[unionBranchOf(value)] ?? []).flatMap((one) => this.describe(one, path, data));
    if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => this.unknown(path, key));
    const written = typeof value === 'string' && value ? value : undefined;
    const nearest = written && issue.code === 'invalid_value' && nearestTo(written, issue.values.map(String));
    const subject = path.length ? quoted(fieldName(path)) : 'The block';
    const message = `${subject} ${issue.message}${written ? `, not ${quoted(written)}` : ''}.`;
    return [{ path, message, ...(nearest && { nearest }) }];
  }

  private unknown(parent: Path, key: string): SchemaFault {
    const known = Object.keys(this.fieldAt(parent)?.properties ?? {});
    const nearest = nearestTo(key, known);
    const path = [...parent, key];
    const hint = nearest ? `Did you mean "${nearest}"?` : `The fields here are ${known.join(', ')}.`;
    return {
      path,
      isUnknown: true,
      nearest,
      message: `${quoted(fieldName(path))} is not a setting. ${hint}`,
    };
  }
}

function nearestTo(written: string, known: readonly string[]): string | undefined {
  const typed = written.toLowerCase().replace(/[\s_-]/g, '');
  const folded = known.map((word) => word.toLowerCase());
  const started = typed.length > 2 ? folded.find((word) => word.startsWith(typed)) : undefined;
  const nearest = started ?? (folded.length ? closest(typed, folded) : '');
  return started || distance(typed, nearest) <= Math.min(2, typed.length / 2)
    ? known[folded.indexOf(nearest)]
    : undefined;
}
