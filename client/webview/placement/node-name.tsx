/** Blue, orange, teal, purple…: neighbours differ most, also to those who cannot tell red from green. */
const HUES = [250, 60, 170, 305, 15, 125, 210, 345, 95, 280];

/** Sets `--node` on an element of the class `tinted`. */
export const tintOf = (index: number) => ({ '--hue': HUES[index % HUES.length] ?? 0 });

interface NodeNameProps {
  readonly name: string;
  readonly everyNode: readonly string[];
}

/** The number is that of the node's lane in the ring, so that colour is not the only link between them. */
export function NodeName({ name, everyNode }: NodeNameProps) {
  const index = Math.max(0, everyNode.indexOf(name));
  return (
    <span class="node-name" title={name}>
      <span class="chip tinted" style={tintOf(index)} data-number={index + 1} aria-hidden="true" />
      <bdi>{name}</bdi>
    </span>
  );
}
