/** Stands in for remark-stringify in the bundles. Markdown is only ever parsed, and edited as text. */
export default function remarkStringify(): undefined {
  return undefined;
}
