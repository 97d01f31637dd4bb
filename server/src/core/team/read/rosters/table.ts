import { type Row, type Table } from '../../../syntax';
import { directionOf, isAboutHandoffs } from '../../handoffs/topics';
import { aliasIn, nameOfPhrase } from '../../names/label';
import { NAME_SCORE, nameScore } from '../../names/name-score';
import { foldName } from '../../names/words';
import type { Passage } from '../../passages';
import { ANNOUNCED, announcedFor } from './announcement';
import { entryOf, fieldOf, profileOf, type Candidate, type RosterReader } from './candidate';
import { jointNames, withCompanions, type Listed } from './companions';
import { agentRowsOf } from './rows';
import { columnKindOf } from './vocabulary';

const ANNOUNCED_BY_HEAD = {
  agent: ANNOUNCED.plainly,
  role: ANNOUNCED.likely,
  name: ANNOUNCED.faintly / 2,
  alias: 0,
};
const SEVERAL_NAMES = /^\s*[,+→]|^\s*->/;
const PROMPT_FILE = /^[\w-]+(?:\.agent)?\.md$/;
const FEWEST_PROMPTS = 3;

const namingIn = ({ cells }: Row, column: number) => {
  const phrase = cells[column]?.phrase;
  const naming = phrase && nameOfPhrase(phrase);
  return naming && !SEVERAL_NAMES.test(phrase.text.slice(naming.end)) ? naming : undefined;
};

/** The column that its head and its names make likeliest. Of two alike, the first. */
function nameColumnOf({ header, rows }: Table, announced: number): number | undefined {
  const heads = header.cells.map(({ phrase }) => columnKindOf(phrase));
  const hasNames = (column: number) =>
    rows.filter((row) => namingIn(row, column)).length * 3 >= rows.length * 2;
  // Under "Agents", cells with several names each make it a table of groups or tasks.
  if (heads.includes('agent')) return [heads.indexOf('agent')].find(hasNames);
  const columns = [
    heads.findIndex((head) => head === 'name' || head === 'role'),
    heads.indexOf('role'),
    announced ? 0 : -1,
    announced ? 1 : -1,
  ];
  return columns.find((column) => column >= 0 && hasNames(column));
}

function readRow(row: Row, column: number, { header }: Table): Listed[] {
  const cell = row.cells[column];
  const naming = cell && (namingIn(row, column) ?? jointNames(cell.phrase)[0]);
  if (!cell || !naming) return [];
  const others = header.cells.flatMap(({ phrase }, index) => {
    const text = row.cells[index]?.phrase.text;
    return index !== column && text
      ? { text, head: columnKindOf(phrase), field: fieldOf(phrase)?.meaning }
      : [];
  });
  const aliases = others
    .filter(({ head, text }) => head && (head !== 'role' || nameScore(text) >= NAME_SCORE.doer))
    .flatMap(({ text }) => aliasIn(text));
  const duty = others.find(({ field }) => field === 'duty' || field === 'purpose');
  const said = (duty ?? others.toSorted((a, b) => b.text.length - a.text.length)[0])?.text ?? '';
  const score = Math.max(naming.score, ...aliases.map((alias) => nameScore(alias) - NAME_SCORE.hint));
  const entry = entryOf(
    cell,
    { ...naming, score, aliases: [...naming.aliases, ...aliases] },
    said,
    [],
    row.span,
  );
  return [{ inline: cell, entry: { ...entry, profile: profileOf(header.cells.toSpliced(column, 1)) } }];
}

/** A table of files is a roster if each is a prompt that is named for a job: `qa-lead.md`. */
const listsPrompts = ({ rows }: Table) =>
  rows.length >= FEWEST_PROMPTS &&
  rows.every(
    (row) => PROMPT_FILE.test(row.cells[0]?.phrase.text ?? '') && namingIn(row, 0)?.score === NAME_SCORE.job,
  );

function readTable(passage: Passage<Table>): Candidate[] {
  const { block: table, section } = passage;
  const above = announcedFor(passage);
  const hasASign = above > 0 || table.header.cells.some(({ phrase }) => columnKindOf(phrase));
  const column = (hasASign ? nameColumnOf(table, above) : undefined) ?? (listsPrompts(table) ? 0 : undefined);
  const head = column === undefined ? undefined : table.header.cells[column]?.phrase;
  if (column === undefined || !head || directionOf(head)) return [];

  const all = withCompanions(agentRowsOf(table, column).flatMap((row) => readRow(row, column, table)));
  const distinct = [
    ...new Map(all.toReversed().map((entry) => [foldName(entry.name), entry])).values(),
  ].reverse();
  // A table that assigns tasks or steps to agents names each as often as it likes.
  const assigns = all.length - distinct.length > (column === 0 && above >= ANNOUNCED.likely ? 1 : 0);
  return [
    {
      notation: 'table',
      entries: assigns ? distinct.sort((a, b) => a.span.start - b.span.start) : all,
      announced: Math.max(above, ANNOUNCED_BY_HEAD[columnKindOf(head) ?? 'alias']),
      section,
      incidental: (assigns && (column > 0 || distinct.length < all.length - 1)) || isAboutHandoffs(section),
    },
  ];
}

/** A row for each agent, with the name in any column. */
export const tableRosters: RosterReader = (_, { tables }) => tables.flatMap(readTable);
