import { lookOf, ROLES } from '../../../server/src/drawing/cards';
import { describeHandoff } from '../../../server/src/drawing/words';
import type { Preview } from '../../../server/src/protocol/preview';

/** All that the picture says, for a screen reader. */
export const TextAlternative = ({ preview: { agents, handoffs } }: { readonly preview: Preview }) => (
  <section class="visually-hidden" aria-label="The graph as text">
    <h2>Agents</h2>
    <ul>
      {agents.map((agent) => (
        <li key={agent.name}>
          {[agent.name, ROLES[lookOf(agent)], agent.isGuess && 'A guess', agent.duties]
            .filter(Boolean)
            .join('. ')}
        </li>
      ))}
    </ul>
    <h2>Handoffs</h2>
    <ul>
      {handoffs.map((handoff, index) => (
        <li key={index}>{describeHandoff(handoff)}</li>
      ))}
    </ul>
  </section>
);
