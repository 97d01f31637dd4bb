import { isMap, isSeq, parseDocument } from 'yaml';
import type { Model } from '../../analysis';
import { lineAt, textOf } from '../../syntax';
import { insert, insertLinesAfter, insertLinesBefore, type Edit } from '../edit';
import { endOfText } from './places';
import { asYaml } from './respell';

/** Gives a name to a custom agent that has gone by its file's. */
export function stateName({ text, syntax: { frontMatter } }: Model, name: string): Edit {
  const field = `name: ${asYaml(name)}`;
  return insertLinesBefore(text, frontMatter?.start ?? 0, frontMatter ? [field] : ['---', field, '---', '']);
}

/** Adds a handoff to a custom agent's front matter. Nothing if its `handoffs` are not a list. */
export function offerHandoff(
  { text, syntax: { frontMatter } }: Model,
  target: string,
  payload: string,
): Edit | undefined {
  const fields = { label: `Hand off to ${target}`, agent: target, prompt: payload || 'Carry on from here.' };
  const itemAt = (indent: string) =>
    Object.entries(fields).map(
      ([key, value], index) => `${indent}${index ? ' ' : '-'} ${key}: ${asYaml(value)}`,
    );
  if (!frontMatter) return insertLinesBefore(text, 0, ['---', 'handoffs:', ...itemAt('  '), '---', '']);

  const { contents } = parseDocument(textOf(text, frontMatter), { uniqueKeys: false });
  if (!isMap(contents)) return undefined;
  if (!contents.has('handoffs'))
    return insertLinesBefore(text, frontMatter.end, ['handoffs:', ...itemAt('  ')]);
  const list = contents.get('handoffs', true) as { range: [number, number] } | undefined;
  if (!list) return undefined;

  const [start, end] = [frontMatter.start + list.range[0], frontMatter.start + list.range[1]];
  if (start === end) return insertLinesAfter(text, start, itemAt('  '));
  if (!isSeq(list)) return undefined;
  if (!list.flow) {
    const indent = text.slice(lineAt(text, start).start, start);
    return insertLinesAfter(text, endOfText(text, { start, end }), itemAt(indent));
  }
  const last = endOfText(text, { start, end: end - 1 });
  return insert(last, (/[[,]/.test(text.charAt(last - 1)) ? '' : ', ') + JSON.stringify(fields));
}
