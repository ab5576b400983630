import type { ReactElement } from 'react';
import type { Description } from './describe';
import type { Tool } from './Rack';
import type { TableWords } from './tableLabels';

interface CaptionProps {
  /** The bet that was last pointed at, pressed or focused. */
  readonly bet: Description | undefined;
  readonly tool: Tool;
  readonly labels: TableWords;
}

/** Says what a bet does, pays and costs, or why it is closed; with no bet, what a tap will do. */
export function Caption({ bet, tool, labels }: CaptionProps): ReactElement {
  const help = {
    raise: labels.welcome,
    takeBack: labels.takeBackHelp,
    explain: labels.explainHelp,
  };
  const refusal = tool === 'explain' ? undefined : bet?.refusal;
  return (
    <div className="lights-caption">
      <div>
        {bet && (
          <div className="lights-figures">
            <strong>{bet.name}</strong>
            {bet.figures.map((figure, index) => (
              <span key={index}>{figure}</span>
            ))}
          </div>
        )}
        {refusal && <div className="lights-refusal">{refusal}</div>}
        <div className="lights-about">{bet?.about ?? help[tool]}</div>
      </div>
    </div>
  );
}
