import { ignoreSecondPress } from '@lights/react/internal';
import {
  useEffect,
  useRef,
  type MouseEvent,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { capital } from '../ui/words';
import type { StepProps } from './desk';
import './editor.css';
import { STEPS, type StepName } from './sheet';
import { GoalStep } from './steps/GoalStep';
import { NowStep } from './steps/NowStep';
import { PressesStep } from './steps/PressesStep';
import { openQuestion } from './steps/questions';
import { QuestionStep } from './steps/QuestionStep';
import { ShapeStep } from './steps/ShapeStep';

type Views<Name extends StepName> = Readonly<Record<Name, ComponentType<StepProps>>>;

const USUAL = { shape: ShapeStep, presses: PressesStep, now: NowStep, goal: GoalStep };

interface EditorProps extends StepProps {
  /** The page's own first and last step, and any other that it replaces. */
  readonly views: Views<'start' | 'answer'> & Partial<Views<StepName>>;
  readonly children?: ReactNode;
}

/** One question at a time, from what the player sees to a whole puzzle. It knows no route and no solver. */
export function Editor({ desk, views, children }: EditorProps): ReactElement {
  const { sheet } = desk;
  const View = { ...USUAL, ...views }[sheet.step];
  const question = openQuestion(sheet);
  const guide = useRef<HTMLDivElement>(null);
  const shown = useRef(sheet.step);
  const click = useRef<MouseEvent>(undefined);
  const place = `${sheet.step} ${question} ${sheet.press} ${sheet.step === 'answer' && sheet.made.length}`;

  // A double tap would skip a press or a step, or land on the next question.
  useEffect(() => {
    if (click.current) ignoreSecondPress(click.current);
    click.current = undefined;
  }, [place]);

  function noteClick(event: MouseEvent): void {
    click.current = (event.target as Element).closest('[data-repeats]') ? undefined : event;
  }

  useEffect(() => {
    if (shown.current === sheet.step || !guide.current) return;
    shown.current = sheet.step;
    guide.current.querySelector('h2')?.focus({ preventScroll: true });
    // On a phone the step needs the whole screen.
    if (matchMedia('(max-width: 48rem), (max-height: 40rem)').matches)
      guide.current.scrollIntoView();
    else scrollTo(0, 0);
  }, [sheet.step]);

  return (
    <div ref={guide} className="guide" onClickCapture={noteClick}>
      <nav aria-label="Steps" className="guide-steps">
        {STEPS.map((step) => (
          <button
            key={step}
            type="button"
            aria-current={step === sheet.step ? 'step' : undefined}
            onClick={() => desk.note({ step })}
          >
            {capital(step)}
          </button>
        ))}
      </nav>
      {question ? (
        <QuestionStep key={question} desk={desk} name={question} />
      ) : (
        <View desk={desk} />
      )}
      {children}
    </div>
  );
}
