import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../server/src/simulation/figures';
import { MAX_KEY_LIST_BYTES, readKeyList, type KeyList } from '../../../server/src/simulation/key-list';
import { SimulationError } from '../../../server/src/simulation/problem';
import type { KeyType } from '../../../server/src/simulation/settings';
import { Button } from '../controls/buttons';
import { Field } from '../controls/fields';
import { Refusal } from '../simulation/run-status';

interface FormProps {
  readonly noun: 'key' | 'tenant';
  readonly type: KeyType;
  readonly onLoad: (list: KeyList) => void;
  readonly onClose: () => void;
}

const EXAMPLES = {
  key: 'acme, 1200\nglobex, 450',
  tenant: 'tenant, size, shard\nacme, 1200, east\nglobex, 450, west',
};

/** Spreadsheets save "Unicode text" as UTF-16, and plain CSV in the system's code page. */
function textOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function KeyListForm({ noun, type, onLoad, onClose }: FormProps) {
  const [refusal, refuse] = useState<string>();
  const area = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => area.current?.focus(), []);

  function load(text: string) {
    try {
      onLoad(readKeyList(text, type, { areTenants: noun === 'tenant' }));
    } catch (error) {
      if (!(error instanceof SimulationError)) throw error;
      refuse(error.message);
    }
  }

  async function loadFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file && file.size > MAX_KEY_LIST_BYTES)
      refuse(
        `There are too many ${noun}s: a list is at most ${counted(MAX_KEY_LIST_BYTES / 2 ** 20, 'MiB', 'MiB')}.`,
      );
    else if (file) load(textOf(new Uint8Array(await file.arrayBuffer())));
    // Or the same file, once mended, could not be picked again.
    input.value = '';
  }

  return (
    <div class="key-list" onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <Field
        label={`Paste ${noun}s, one a line, with or without sizes${noun === 'tenant' ? ' and shards' : ''}`}
      >
        <textarea ref={area} rows={5} spellcheck={false} placeholder={EXAMPLES[noun]} />
      </Field>
      <Refusal>{refusal}</Refusal>
      <div class="actions">
        <Button look="primary" onClick={() => load(area.current?.value ?? '')}>
          Use this list
        </Button>
        <Button icon="folder-opened" onClick={() => picker.current?.click()}>
          Open a CSV…
        </Button>
        <Button look="link" onClick={onClose}>
          Cancel
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => void loadFile(currentTarget)}
        />
      </div>
    </div>
  );
}
