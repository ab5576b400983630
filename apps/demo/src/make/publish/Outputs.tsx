import type { ReactElement } from 'react';
import { htmlOf, jsxOf } from '../../playground/code';
import { CodeCard } from '../../playground/CodeCard';
import { attempt } from '../../ui/attempt';
import { Card } from '../../ui/Card';
import { CopyButton } from '../../ui/CopyButton';
import { SaveButton } from '../../ui/SaveButton';
import { mapPictures } from '../player/pictures';
import { linkTo } from '../work/link';
import type { PuzzleProps } from '../work/props';
import { fileNameOf, isAddress, WIDTH, type Work } from '../work/work';
import { offlinePageOf } from './offline';
import { iframeOf, titleOf } from './page';

/** What an iframe holds beside the scene: the title, the figures, the status line and the toolbar. */
const FRAME_PIXELS = 210;
const SCENE_PIXELS = 620;

/** The ways to get the puzzle out of this site. */
export function Outputs({ work, props }: { work: Work; props: PuzzleProps }): ReactElement {
  const { language } = work;
  const { value: link, problem } = attempt(() => linkTo(work));
  const height = FRAME_PIXELS + Math.round(SCENE_PIXELS * Math.min(1, work.height / WIDTH));
  const scene = mapPictures(props.scene, (picture) =>
    isAddress(picture) ? picture : `${picture.slice(0, 24)}…`,
  );
  return (
    <>
      <Card title="One file">
        <p className="note">
          It holds the game, the pictures and the hints, and plays in a browser with no network.
        </p>
        <div className="actions">
          <SaveButton
            primary
            fileName={fileNameOf(work, 'html')}
            content={() => offlinePageOf(work)}
          >
            Download the game
          </SaveButton>
        </div>
      </Card>
      <Card title="A link, or a frame in your page">
        <p className="note">
          {problem ??
            'Both show the game alone. They hold the puzzle, so copy them again after a change.'}
        </p>
        {link && (
          <div className="actions">
            <CopyButton name="The link" text={() => link}>
              Copy the link
            </CopyButton>
            <CopyButton name="The iframe" text={() => iframeOf(link, titleOf(props.scene), height)}>
              Copy the iframe
            </CopyButton>
            <a href={link} target="_blank" rel="noreferrer" className="button">
              Open it
            </a>
          </div>
        )}
      </Card>
      <CodeCard
        title="The tag, on any page"
        format="HTML"
        note="Copy the dist folder of @lights/element to /lights on your site."
        code={htmlOf('toggle', { ...props, scene }, language)}
        whole={() => htmlOf('toggle', props, language)}
      />
      <CodeCard
        title="The component, in React"
        format="JSX"
        code={jsxOf('toggle', { ...props, scene }, language)}
        whole={() => jsxOf('toggle', props, language)}
      />
    </>
  );
}
