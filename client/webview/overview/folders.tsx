import type { FolderRow, FolderTotal, Overview } from '../../../server/src/protocol/overview';
import { amount, counted } from '../../../server/src/simulation/figures';
import { Icon } from '../controls/buttons';
import { ToolTable } from './grid';
import { Block, PathName, useFirst } from './pieces';
import { doneBy, folderName, STATUSES } from './words';

const FIRST_FOLDERS = 6;

const troublesIn = ({ totals }: FolderRow) =>
  Object.values(totals).reduce(
    (sum, { trouble }) => sum + (trouble ? (trouble.status === 'cut' ? 2 : 1) : 0),
    0,
  );

interface FoldersProps {
  readonly overview: Overview;
  readonly onFolder: (folder: string) => void;
}

/** The folders further down that have instructions of their own, those in trouble first. */
export function Folders({ overview: { below, tools }, onFolder }: FoldersProps) {
  const labels = [
    ...new Set([...tools.map(({ label }) => label), ...below.flatMap(({ totals }) => Object.keys(totals))]),
  ];
  const rows = below.toSorted((a, b) => troublesIn(b) - troublesIn(a));
  const { shown, toggle } = useFirst(rows, FIRST_FOLDERS, 'folders');
  if (below.length === 0) return null;
  return (
    <Block title="Folders below" aside={<small>bytes read in {counted(below.length, 'folder')}</small>}>
      <ToolTable corner="Folder" tools={labels}>
        {shown.map(({ folder, totals }) => (
          <tbody key={folder}>
            <tr>
              <th scope="row">
                <button type="button" class="name" onClick={() => onFolder(folder)}>
                  <PathName path={`${folder}/`} />
                </button>
              </th>
              {labels.map((tool) => (
                <Total key={tool} tool={tool} total={totals[tool]} />
              ))}
            </tr>
          </tbody>
        ))}
      </ToolTable>
      {toggle}
      <ul class="causes">
        {labels
          .flatMap((tool) => causesFor(tool, rows))
          .map(({ status, text, folder }) => (
            <li key={text}>
              <button type="button" class={`status trouble ${status}`} onClick={() => onFolder(folder)}>
                <Icon name={STATUSES[status].icon} />
                {text}
              </button>
            </li>
          ))}
      </ul>
    </Block>
  );
}

/** Each kind of trouble once, with the first folder that has it. They are also the key to the table's marks. */
function causesFor(tool: string, rows: readonly FolderRow[]) {
  return (['cut', 'skipped', 'twice'] as const).flatMap((status) => {
    const hit = rows.filter(({ totals }) => totals[tool]?.trouble?.status === status);
    const [first] = hit;
    if (!first) return [];
    const notes = new Set(hit.map(({ totals }) => totals[tool]?.trouble?.note));
    const where = hit.length > 1 ? counted(hit.length, 'folder') : folderName(first.folder);
    const why = notes.size === 1 ? `: ${[...notes].join()}` : '';
    return { status, folder: first.folder, text: `${doneBy(status, [tool])} in ${where}${why}.` };
  });
}

function Total({ tool, total }: { readonly tool: string; readonly total: FolderTotal | undefined }) {
  if (!total) return <td title={`${tool} is not in use there`} />;
  const { loadedBytes, trouble } = total;
  if (!trouble) return <td class="muted">{amount(loadedBytes)}</td>;
  const { icon, word } = STATUSES[trouble.status];
  return (
    <td title={`${word}: ${trouble.note ?? ''}`}>
      <span class={`status trouble plain ${trouble.status}`}>
        <Icon name={icon} />
        <span class="visually-hidden">{word}, </span>
        {amount(loadedBytes)}
      </span>
    </td>
  );
}
