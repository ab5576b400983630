import type { ReactElement } from 'react';
import type { StepProps } from '../desk';
import type { QuestionName } from '../sheet';
import { StepCard } from '../StepCard';
import { ASKS, reply } from './questions';

/** No reply is chosen beforehand: a wrong guess would give steps that jam. */
export function QuestionStep({
  desk,
  name,
}: StepProps & { readonly name: QuestionName }): ReactElement {
  const { ask, prompt, replies } = ASKS[name];
  return (
    <StepCard
      desk={desk}
      title={ask}
      prompt={prompt(desk)}
      onBack={() => desk.note({ step: 'shape' })}
    >
      <div className="guide-replies">
        {replies.map(({ label, like }, at) => (
          <button key={label} type="button" onClick={() => reply(desk, name, at)}>
            <b>{label}</b> <small>{like}</small>
          </button>
        ))}
      </div>
    </StepCard>
  );
}
