import { hopsOf } from './hops';
import { isDeclaredEnd, type HandoffReader, type Link } from './link';
import { readRoutes } from './routes';
import { isAboutWorkflow, mentionsHandoffs } from './topics';

const isBetweenAgents = ({ senders, receivers }: Link) =>
  [...senders, ...receivers].every((end) => end.span && isDeclaredEnd(end));

/** `A → B: payload`, with chains, rows of names on either side, and chains that run over several lines. */
export const arrowHandoffs: HandoffReader = (scene) => {
  const readings = readRoutes(scene).map((route) => {
    const { passage } = route;
    const setting = {
      amongHandoffs: mentionsHandoffs(passage.section),
      inWorkflow: isAboutWorkflow(passage),
      list: scene.listOf(passage),
    };
    return { route, setting, links: hopsOf(route, setting) };
  });
  // A list with arrows between agents is a list of handoffs, whatever its title.
  const lists = new Set(
    readings.flatMap(({ links }) => links.filter(isBetweenAgents)).map(({ list }) => list),
  );
  return readings.flatMap(({ route, setting, links }) =>
    !setting.amongHandoffs && lists.has(setting.list)
      ? hopsOf(route, { ...setting, amongHandoffs: true })
      : links,
  );
};
