import type { ReactElement } from 'react';
import type { Mark } from '../board/types';
import { boxStyle, LAYER, ringStyle } from './styles';
import type { Scene, SceneCell } from './types';

export interface Ringed {
  readonly box: SceneCell['box'];
  readonly mark: Mark | undefined;
  readonly hasFocus: boolean;
}

const [ADVICE, BLOCKING, FOCUS] = ['#ffd54a', '#ff6b6b', '#fff'];

function lineOf(mark: Mark = {}): [color: string, line: string] | undefined {
  if (mark['data-blocking']) return [BLOCKING, 'solid'];
  if (mark['data-hint']) return [ADVICE, 'solid'];
  return mark['data-presses'] ? [ADVICE, 'dashed'] : undefined;
}

/** The focus, the hint and what blocks a press. They lie over all the pictures, which may overlap. */
export function Rings(props: { scene: Scene; pieces: readonly Ringed[] }): ReactElement {
  return (
    <div style={{ ...LAYER, zIndex: 3 }}>
      {props.pieces.map(({ box, mark, hasFocus }, at) => {
        const line = lineOf(mark);
        if (!line && !hasFocus) return null;
        return (
          <div key={at} style={boxStyle(props.scene, box)}>
            {hasFocus && <i data-ring="focus" style={ringStyle(FOCUS, 'solid', -4)} />}
            {line && <i data-ring="mark" style={ringStyle(...line, hasFocus ? 1 : -4)} />}
          </div>
        );
      })}
    </div>
  );
}
