import { sectionAt } from '../../sections';
import { namesAnOrchestrator } from '../names/name-score';
import { foldName } from '../names/words';
import type { End, Link } from './link';
import type { Scene } from './scene';
import { mentionsHandoffs } from './topics';

const THE_SESSION = /^(?:main|parent|primary|root|calling|lead)[ -]agent$/i;
const THE_READER = /^(?:developer|dev|engineer|operator|product owner|po|开发者|개발자|開発者)$/i;

const isUnknown = ({ standing }: End) => standing === 'unknown';

/**
 * People write of the session that they talk to, and of themselves, without putting either on a roster. Only in
 * a handoffs section is an orchestrator or a first sender who is not declared a fault.
 */
export function withPresumedEnds(scene: Scene, links: readonly Link[]): Link[] {
  const receiving = new Set(
    links.flatMap(({ receivers }) => receivers.filter(isUnknown).map(({ name }) => foldName(name))),
  );
  return links.map((link) => {
    if (!link.senders.some(isUnknown) && !link.receivers.some(isUnknown)) return link;
    const isFormal =
      link.literal === true || mentionsHandoffs(sectionAt(scene.outline.sections, link.span.start));
    const presume = (end: End): End => {
      if (!isUnknown(end) || scene.known.team.isMisspelling(end.name)) return end;
      if (THE_SESSION.test(end.name) && !link.literal)
        return { ...end, standing: 'presumed', kind: 'orchestrator' };
      if (isFormal) return end;
      if (namesAnOrchestrator(end.name)) return { ...end, standing: 'presumed', kind: 'orchestrator' };
      return THE_READER.test(end.name) && !receiving.has(foldName(end.name))
        ? { ...end, standing: 'person' }
        : end;
    };
    return { ...link, senders: link.senders.map(presume), receivers: link.receivers.map(presume) };
  });
}
