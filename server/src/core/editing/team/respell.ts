import type { Model } from '../../model';
import { lineAt, type Span } from '../../syntax';
import { replace, type Edit } from '../edit';
import { asCode, asText, markerOf, openMarksOf } from './imitate';
import { blockAt } from './tables';

/** Puts another name in the place of one. */
export function respell(model: Model, span: Span, name: string): Edit {
  const before = model.text.slice(lineAt(model.text, span.start).start, span.start);
  const isCode =
    blockAt(model, span.start)?.kind === 'code' ||
    openMarksOf(before.slice(markerOf(before).length)).includes('`');
  return replace(span, isCode ? asCode(name) : asText(name));
}
