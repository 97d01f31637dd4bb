import type { FindingView } from '../../../server/src/protocol/preview';
import { Button, Icon } from '../controls/buttons';
import { edit } from '../host';
import { worstFirst } from './marks';

export const SeverityIcon = ({ severity }: Pick<FindingView, 'severity'>) => (
  <span class={`severity ${severity}`} role="img" aria-label={severity}>
    <Icon name={severity === 'hint' ? 'lightbulb' : severity} />
  </span>
);

interface FindingsProps {
  readonly findings: readonly FindingView[];
  readonly onPick?: (finding: FindingView) => void;
}

export const Findings = (props: FindingsProps) => (
  <>
    <h2 id="sheet-title">Findings in the graph</h2>
    {props.findings.length > 0 ? <FindingList {...props} /> : <p class="muted">There are none.</p>}
  </>
);

export function FindingList({ findings, onPick }: FindingsProps) {
  if (findings.length === 0) return null;
  return (
    <ul class="findings">
      {worstFirst(findings).map((finding, index) => {
        const { rule, subject, severity, message, place, fixes } = finding;
        const text = (
          <>
            {message} <small>{rule}</small>
          </>
        );
        return (
          <li key={index}>
            <SeverityIcon severity={severity} />
            <div>
              {onPick ? (
                <button type="button" class="message" onClick={() => onPick(finding)}>
                  {text}
                </button>
              ) : (
                <p>{text}</p>
              )}
              {fixes.map((title) => (
                <Button
                  key={title}
                  look="link"
                  icon="lightbulb"
                  onClick={() => edit({ kind: 'fix', rule, subject, at: place.start, title })}
                >
                  {title}
                </Button>
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
