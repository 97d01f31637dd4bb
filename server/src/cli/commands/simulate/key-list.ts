import { readListText, UnreadableList } from '../../../node/key-list-file';
import { readKeyList, type KeyList, type ReadOptions } from '../../../simulation/key-list';
import { COLUMNS_NOTE } from '../../../simulation/key-list/columns';
import { encodingNote } from '../../../simulation/key-list/text';
import { SimulationError } from '../../../simulation/problem';
import type { KeyType } from '../../../simulation/settings';
import { STANDARD_INPUT } from '../../inputs';
import { UsageError, warn } from '../../terminal';

/** Reads a list, and says on standard error how it was read. */
export async function readKeys(file: string, type: KeyType, options: ReadOptions): Promise<KeyList> {
  const flags = options.readsShards
    ? '--key-column, --size-column or --shard-column'
    : '--key-column or --size-column';
  try {
    const source = await readListText(file === STANDARD_INPUT ? process.stdin : file, options.encoding);
    const doubt = encodingNote(source);
    if (doubt) warn(`${file}: ${doubt} Name the encoding with --encoding, as in --encoding gbk.`);
    const list = readKeyList(source.text, type, options);
    for (const note of list.notes)
      warn(`${file}: ${note}${note.startsWith(COLUMNS_NOTE) ? ` Choose others with ${flags}.` : ''}`);
    return list;
  } catch (error) {
    if (error instanceof UnreadableList) throw new UsageError(`cannot read ${file}: ${error.message}`);
    throw error instanceof SimulationError ? new UsageError(`${file}: ${error.message}`) : error;
  }
}
