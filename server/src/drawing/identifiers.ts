import { titleOf, type GraphNode } from './graph';

const NOT_IN_AN_ID = /[^\p{L}\p{N}_-]+/gu;
/** Mermaid takes a keyword at the start of an id for the keyword, and some hyphens for an arrow. */
const REFUSED_ID = {
  flowchart:
    /^(?:end|style|class|classDef|click|call|href|graph|flowchart|subgraph|linkStyle|interpolate|default|direction|_self|_blank|_parent|_top)(?!\w)|--|^-|-$/,
  sequence:
    /^(?:end|actor|participant|loop|alt|else|opt|par|par_over|and|note|over|box|rect|critical|option|break|create|destroy|title|autonumber|(?:de)?activate|off|links?|properties|details|accTitle|accDescr|sequenceDiagram)(?!\w)|-[-x]|^-|-$/i,
};

/** As near to the name as Mermaid accepts: `style-checker` becomes `style_checker`, and `End` becomes `End_`. */
export function asMermaidId(name: string, type: keyof typeof REFUSED_ID): string {
  const id = name.replace(NOT_IN_AN_ID, '_');
  if (!REFUSED_ID[type].test(id)) return id;
  return id.includes('-') ? id.replaceAll('-', '_') : `${id}_`;
}

/** Mermaid knows no letter past the first plane, and no digit but the ASCII ones. */
const WORD = /(?:[\p{L}\d](?<![\u{10000}-\u{10ffff}]))+/gu;
/** Mermaid starts a new token there, which may be a keyword. */
const AFTER_ANOTHER_SCRIPT = /(?<=[^\p{ASCII}])(?=[a-z])/gu;
const ACCENTS = /(?<=[a-z])\p{M}+/giu;
const MAX_LENGTH = 40;

/** `Release_Manager` for "Release Manager". */
function wordsJoined(name: string): string {
  const words = titleOf(name).normalize('NFD').replace(ACCENTS, '').normalize('NFC').match(WORD) ?? [];
  const id = words.join('_').replace(AFTER_ANOTHER_SCRIPT, '_').slice(0, MAX_LENGTH);
  return /^\p{L}/u.test(id) ? id : `agent${id && '_'}${id}`;
}

/** An id for each node that reads like its name. `escape` gets it past a format's keywords. */
export function identifiersOf(
  nodes: readonly GraphNode[],
  escape: (id: string) => string,
): (name: string) => string {
  const ids = new Map<string, string>();
  const taken = new Set<string>();
  for (const { name } of nodes) {
    const wanted = escape(wordsJoined(name));
    let id = wanted;
    for (let number = 2; taken.has(id); number += 1) id = `${wanted}_${number}`;
    taken.add(id);
    ids.set(name, id);
  }
  return (name) => ids.get(name) ?? name;
}
