import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import type { Overview, ToolView } from '../../../server/src/protocol/overview';
import { amount, counted } from '../../../server/src/simulation/figures';
import { reveal } from '../host';
import { Block, PathName, useFirst } from './pieces';
import { bytesIn, byWeight, stretchesOf, type Stretch } from './spending';

const FIRST_SECTIONS = 6;
const HUES = 3;
/** A limit further off than this many times the text would squeeze the sections, and gets a line of its own. */
const MAX_ROOM = 4;

const percent = (share: number) => `${share * 100}%`;
const hueOf = ({ file }: Pick<Stretch, 'file'>) => `hue-${file % HUES}`;

interface BudgetProps {
  readonly overview: Overview;
  readonly tool: string | undefined;
  readonly onTool: (tool: string) => void;
}

export function Budget({ overview: { tools, maxBytes }, tool: chosen, onTool }: BudgetProps) {
  const readers = tools.filter(({ files }) => files.length > 0);
  const tool = readers.find(({ label }) => label === chosen) ?? readers.find(({ cut }) => cut) ?? readers[0];
  if (!tool) return null;
  const choice = readers.length > 1 && (
    <div class="choice" role="group" aria-label="Tool">
      {readers.map(({ label }) => (
        <button key={label} type="button" aria-pressed={label === tool.label} onClick={() => onTool(label)}>
          {label}
        </button>
      ))}
    </div>
  );
  return (
    <Block title="What fills the budget" aside={choice}>
      <Spending tool={tool} maxBytes={maxBytes} />
    </Block>
  );
}

interface SpendingProps {
  readonly tool: ToolView;
  readonly maxBytes: number | undefined;
}

function inWords({ tool: { label, loadedBytes, budget }, maxBytes }: SpendingProps, total: number): string {
  const reads = `${label} reads ${counted(loadedBytes, 'byte')}`;
  if (total > loadedBytes) return `${reads} and stops, with ${amount(total - loadedBytes)} to go.`;
  const limit = Math.min(budget ?? Infinity, maxBytes ?? Infinity);
  if (limit === Infinity) return `${reads} at the start of every session.`;
  const share = loadedBytes * 100 < limit ? 'under 1' : Math.floor((loadedBytes * 100) / limit);
  return `${reads}, ${share}% of the ${amount(limit)} ${limit === budget ? 'at which it stops' : 'that maxBytes allows'}.`;
}

function Spending({ tool, maxBytes }: SpendingProps) {
  const [pointedAt, setPointedAt] = useState<string>();
  const stretches = stretchesOf(tool);
  const total = bytesIn(stretches);
  const limits = [
    { name: tool.cut ? 'Cut' : 'Limit', bytes: tool.budget ?? Infinity },
    { name: 'maxBytes', bytes: maxBytes ?? Infinity },
  ].filter(({ bytes }) => bytes < Infinity);
  const near = limits.filter(({ bytes }) => bytes <= total * MAX_ROOM);
  const far = near.length ? undefined : limits.toSorted((a, b) => a.bytes - b.bytes)[0];
  const scale = Math.max(total, ...near.map(({ bytes }) => bytes));
  const largest = Math.max(...stretches.map(({ bytes }) => bytes));
  const { shown, toggle } = useFirst(byWeight(stretches), FIRST_SECTIONS, 'sections');
  const atTheCut = stretches.find(({ lostBytes }) => lostBytes > 0);

  const pointing = ({ key, place }: Stretch) => ({
    'data-pointed': key === pointedAt || undefined,
    onClick: () => reveal(place),
    onPointerEnter: () => setPointedAt(key),
    onPointerLeave: () => setPointedAt(undefined),
  });
  const cut = tool.cut && (
    <li>
      <button type="button" class="cut-line" onClick={() => reveal(tool.cut)}>
        {tool.label} stops at line {tool.cut.start.line}
      </button>
    </li>
  );

  return (
    <>
      <p class="sentence">{inWords({ tool, maxBytes }, total)}</p>
      {far && <div class="lens" style={{ '--share': percent(total / far.bytes) }} />}
      <div class="gauge" aria-hidden="true">
        <div class="track">
          {stretches.map((one) => (
            <span
              key={one.key}
              class={hueOf(one)}
              style={{ width: percent(one.bytes / scale) }}
              title={`${one.title}: ${counted(one.bytes, 'byte')}`}
              {...pointing(one)}
            >
              <Lost stretch={one} />
              <span class="label">{one.title}</span>
            </span>
          ))}
        </div>
        {near.map(({ name, bytes }) => (
          <span
            key={name}
            class={`limit ${name.toLowerCase()} ${bytes < scale / 2 ? 'early' : ''}`}
            style={{ left: percent(bytes / scale) }}
          >
            <span>
              {name} at {amount(bytes)}
            </span>
          </span>
        ))}
      </div>
      {tool.files.map(({ path, parts }, file) => {
        const own = stretches.filter((one) => one.file === file && shown.includes(one));
        return (
          <ul key={path} class={`spending ${hueOf({ file })}`} aria-label={path}>
            {tool.files.length > 1 && (
              <li>
                <button type="button" class="of-file" onClick={() => reveal(parts[0]?.place)}>
                  <span class="swatch" />
                  <PathName path={path} />
                  <span class="size">{amount(bytesIn(parts))}</span>
                </button>
              </li>
            )}
            {own.map((one) => (
              <Fragment key={one.key}>
                {one === atTheCut && one.lostBytes === one.bytes && cut}
                <li>
                  <button type="button" class="part" {...pointing(one)}>
                    <span class="title">
                      {one.title}{' '}
                      {one.lostBytes > 0 && (
                        <small>· {one.lostBytes < one.bytes ? 'cut short' : 'not read'}</small>
                      )}
                    </span>
                    <span class="length" style={{ width: percent(one.bytes / largest) }}>
                      <Lost stretch={one} />
                    </span>
                    <span class="size">{amount(one.bytes)}</span>
                  </button>
                </li>
                {one === atTheCut && one.lostBytes < one.bytes && cut}
              </Fragment>
            ))}
          </ul>
        );
      })}
      {toggle}
    </>
  );
}

const Lost = ({ stretch: { bytes, lostBytes } }: { readonly stretch: Stretch }) =>
  lostBytes > 0 ? <span class="lost" style={{ width: percent(lostBytes / bytes) }} /> : null;
