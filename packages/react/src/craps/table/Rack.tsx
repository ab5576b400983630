import { useState, type ReactElement, type ReactNode } from 'react';
import { moveFocus } from './arrows';
import { Chip, shorten } from './Chip';
import type { TableWords } from './tableLabels';

/** What a tap on the table does. */
export type Tool = 'raise' | 'takeBack' | 'explain';

interface RackProps {
  readonly values: readonly number[];
  readonly chip: number;
  readonly tool: Tool;
  readonly readOnly: boolean;
  readonly labels: TableWords;
  readonly onChip: (value: number) => void;
  readonly onTool: (tool: Tool) => void;
  /** Each is left out while it would do nothing. */
  readonly onClear: (() => void) | undefined;
  readonly onRepeat: (() => void) | undefined;
}

interface Item {
  readonly key: string;
  readonly label: string;
  readonly face: ReactNode;
  readonly pressed?: boolean | undefined;
  readonly onClick: (() => void) | undefined;
}

const ICONS = {
  takeBack: 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M8 12h8',
  explain: 'M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.5-1.8 3M12 19v.01',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  repeat: 'M4 11V7h15M16 4l3 3-3 3M20 13v4H5M8 14l-3 3 3 3',
};

const icon = (name: keyof typeof ICONS): ReactElement => (
  <svg viewBox="0 0 24 24" aria-hidden>
    <path d={ICONS[name]} />
  </svg>
);

/** The chips to bet with, and the ways to take bets back, make them again, and read about them. */
export function Rack(props: RackProps): ReactElement {
  const { values, chip, tool, readOnly, labels, onChip, onTool } = props;
  const [focused, setFocused] = useState<string>();
  const toolItem = (name: 'takeBack' | 'explain', label: string): Item => ({
    key: name,
    label,
    face: icon(name),
    pressed: tool === name,
    onClick: () => onTool(tool === name ? 'raise' : name),
  });
  const items: Item[] = [
    ...values.map((value) => ({
      key: `${value}`,
      label: labels.chip(shorten(value, labels)),
      face: <Chip amount={value} labels={labels} />,
      pressed: tool === 'raise' && value === chip,
      onClick: () => onChip(value),
    })),
    toolItem('takeBack', labels.takeBackTool),
    { key: 'clear', label: labels.clear, face: icon('clear'), onClick: props.onClear },
    { key: 'repeat', label: labels.repeat, face: icon('repeat'), onClick: props.onRepeat },
    toolItem('explain', labels.explainTool),
  ];
  const tabStop = items.some(({ key }) => key === focused) ? focused : `${chip}`;

  return (
    <div role="toolbar" className="lights-rack" aria-label={labels.rack} onKeyDown={moveFocus}>
      {items.map(({ key, label, face, pressed, onClick }) => (
        <button
          key={key}
          type="button"
          data-key={key}
          data-stop={key === `${chip}` ? 'hand' : undefined}
          tabIndex={key === tabStop ? 0 : -1}
          title={label}
          aria-label={label}
          aria-pressed={pressed}
          aria-disabled={readOnly || !onClick}
          onFocus={() => setFocused(key)}
          onClick={readOnly ? undefined : onClick}
        >
          {face}
        </button>
      ))}
    </div>
  );
}
