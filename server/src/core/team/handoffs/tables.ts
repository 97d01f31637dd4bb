import { memoize, type Phrase, type Row, type Table } from '../../syntax';
import { labelOfPhrase } from '../names/label';
import { isDeclaredEnd, type End, type HandoffReader, type Link } from './link';
import type { Scene } from './scene';
import { termsOf } from './terms';
import { directionOf } from './topics';
import { readValue } from './values';
import { DETAILS } from './vocabulary';

const detailOf = memoize((phrase: Phrase) => DETAILS.all(labelOfPhrase(phrase)?.words ?? [])[0]?.meaning);

const ROWS_TO_SAMPLE = 5;

function readTable(scene: Scene, { header, rows, span }: Table): Link[] {
  const directions = header.cells.map(({ phrase }) => directionOf(phrase));
  const valueIn = ({ cells }: Row, column: number, trusts = false) => {
    const cell = cells[column];
    return cell ? readValue(scene, cell, 0, trusts) : { ends: [], remark: '' };
  };
  const holdsAgents = (column: number) => {
    const sample = rows.slice(0, ROWS_TO_SAMPLE);
    return sample.filter((row) => valueIn(row, column).ends.some(isDeclaredEnd)).length * 2 >= sample.length;
  };
  const subject = directions.findIndex(
    (direction, column) => !direction && column < 3 && holdsAgents(column),
  );
  const from = directions.indexOf('from');
  const isPairs = from >= 0 && directions.includes('to') && (subject < 0 || subject > from);
  const anchor = isPairs ? from : subject;
  if (anchor < 0) return [];
  const details = header.cells.map(({ phrase }) => detailOf(phrase));
  const trusted = directions.map(
    (direction, column) => isPairs && direction !== undefined && (holdsAgents(column) || rows.length === 1),
  );

  return rows.flatMap((row) => {
    const own = valueIn(row, anchor, trusted[anchor]).ends;
    const textOf = (detail: 'payload' | 'condition') => row.cells[details.indexOf(detail)]?.phrase.text ?? '';
    return directions.flatMap((direction, column): Link[] => {
      if (!direction || column === anchor) return [];
      const { ends, remark } = valueIn(row, column, trusted[column]);
      const isReverse = direction === 'from';
      const [senders, receivers]: (readonly End[])[] = isReverse ? [ends, own] : [own, ends];
      const terms = termsOf(isReverse ? '' : textOf('payload'), remark);
      const head = termsOf(header.cells[column]?.phrase.text ?? '');
      const stated = isReverse || !/\p{L}/u.test(textOf('condition')) ? '' : textOf('condition');
      const condition = [stated, head.condition, terms.condition].filter(Boolean).join(', ');
      const escalates = terms.escalates || direction === 'escalation';
      // Each column is a list of its own: "receives from" repeats what "hands off to" says.
      const list = span.start + column;
      return [
        {
          ...terms,
          condition,
          escalates,
          senders: senders ?? [],
          receivers: receivers ?? [],
          clear: true,
          notation: 'table',
          span: row.span,
          list,
        },
      ];
    });
  });
}

/** Columns for "from" and "to", or a column of agents beside one for "next" or "invoked by". */
export const tableHandoffs: HandoffReader = (scene) =>
  scene.passages.tables
    .filter(({ block }) => block.header.cells.some(({ phrase }) => directionOf(phrase)))
    .flatMap(({ block }) => readTable(scene, block));
