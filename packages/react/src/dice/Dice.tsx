import { forwardRef } from 'react';
import { Frame } from '../frame/Frame';
import { withDefaults } from '../frame/labels';
import { splitProps, type ChromeProps } from '../frame/props';
import { diceLabels, sum, type DiceLabels } from './labels';
import { Tray, type FaceProps } from './Tray';
import { binding, useDice, type UseDiceProps } from './useDice';

export interface DiceProps
  extends UseDiceProps, FaceProps, Omit<ChromeProps<DiceLabels, 'total' | 'rolls'>, 'images'> {}

/** Dice to throw, with their total and their history. */
export const Dice = forwardRef<HTMLDivElement, DiceProps>(function Dice(
  { labels: given, images, renderCell, ...props },
  ref,
) {
  const [settings, rest] = splitProps(binding, props);
  const controller = useDice(settings);
  const { game } = controller;
  const { faces, rolls } = game;
  const labels = withDefaults<DiceLabels>(diceLabels, given);
  return (
    <Frame
      {...rest}
      ref={ref}
      controller={controller}
      labels={labels}
      stats={[
        { name: 'total', label: labels.total, value: rolls ? sum(faces) : '–' },
        { name: 'rolls', label: labels.rolls, value: rolls },
      ]}
      announcement={labels.thrown(faces, sum(faces))}
    >
      <Tray
        {...{ game, rolls, labels, images, renderCell }}
        onPlay={controller.ready && !controller.readOnly ? controller.play : undefined}
      />
    </Frame>
  );
});
