import { range } from '@lights/core/internal';
import { useState, type ReactElement } from 'react';
import { stateName, switchOf, thingOf } from '../../editor/naming';
import { mostStates } from '../../editor/rules/edits';
import { problemOf } from '../../ui/attempt';
import { Card } from '../../ui/Card';
import { Problem } from '../../ui/Problem';
import { Stepper } from '../../ui/Stepper';
import { useMessage } from '../../ui/useMessage';
import { capital, count } from '../../ui/words';
import { MIN_SIDE, paint, piecesOf, place, resize, type Piece } from '../work/pieces';
import type { Change } from '../work/useWork';
import { MAX_HEIGHT, MIN_HEIGHT, WIDTH, type Box, type GroupName, type Work } from '../work/work';
import { Canvas } from './Canvas';
import { PictureField } from './PictureField';
import { MAX_MEGABYTES, MAX_PIXELS, readFile, type Loaded } from './readPicture';

/** A cell with more states takes its pictures by a drop. */
const MAX_LISTED_STATES = 24;
const MEASURES = ['Left', 'Top', 'Width', 'Height'];

interface ScenePartProps {
  readonly work: Work;
  readonly change: Change;
  readonly onDone: () => void;
}

function withBackdrop(work: Work, { picture, shape }: Loaded): Work {
  const height = shape ? Math.round(WIDTH * shape) : work.height;
  if (height < MIN_HEIGHT || height > MAX_HEIGHT) {
    throw new Error(
      `A backdrop can be at most ${WIDTH / MIN_HEIGHT} times as wide as it is high, and ${MAX_HEIGHT / WIDTH} times as high as it is wide`,
    );
  }
  return { ...resize(work, height), backdrop: picture };
}

/** The backdrop, the pictures, and where each piece stands. */
export function ScenePart({ work, change, onDone }: ScenePartProps): ReactElement {
  const { sheet } = work;
  const pieces = piecesOf(work);
  const [chosenAt, setChosenAt] = useState(0);
  const chosen = pieces[chosenAt] ?? pieces[0];
  const [problem, setProblem] = useMessage();
  const states = mostStates(sheet.puzzle);
  const setBackdrop = (loaded: Loaded): void => change((now) => withBackdrop(now, loaded));

  async function takeDrop(files: File[], piece?: Piece): Promise<void> {
    if (!piece) {
      if (files.length > 1)
        throw new Error('Drop one picture as the backdrop, or several on a piece');
      return setBackdrop(await readFile(files[0], 'backdrop'));
    }
    const { length } = piece.pictures;
    if (files.length > length) throw new Error(`${piece.name} takes ${count(length, 'picture')}`);
    const loaded = await Promise.all(files.map((file) => readFile(file, 'piece')));
    const first = files.length === 1 ? piece.state : 0;
    const given = Object.fromEntries(loaded.map(({ picture }, at) => [first + at, picture]));
    change((now) => paint(now, piece, given));
    setChosenAt(pieces.indexOf(piece));
  }

  function fields(group: GroupName, owner: string, piece?: Piece): ReactElement[] {
    const { own, pictures } = work[group];
    const isCell = group === 'cells';
    const length = piece?.pictures.length ?? (isCell ? states : 1);
    return range(Math.min(length, MAX_LISTED_STATES)).map((state) => {
      const label = isCell ? stateName(sheet, state, length) : 'Picture';
      return (
        <PictureField
          key={`${owner} ${state}`}
          label={capital(label)}
          name={isCell ? `${owner}, ${label}` : owner}
          picture={(piece ? own[piece.index] : pictures)?.[state]}
          use="piece"
          onChange={({ picture }) =>
            change((now) => paint(now, piece ?? { group }, { [state]: picture }))
          }
        />
      );
    });
  }

  return (
    <div className="maker-scene">
      <div className="maker-sticky">
        <Canvas
          {...{ work, pieces, chosen }}
          onChoose={(piece) => setChosenAt(pieces.indexOf(piece))}
          onPlace={(piece, box, run) => change((now) => place(now, piece, box), run)}
          onDrop={(files, piece) =>
            takeDrop(files, piece).catch((error) => setProblem(problemOf(error)))
          }
        />
        <Problem>{problem}</Problem>
      </div>
      <div className="cards">
        <Card title="The backdrop">
          <p className="note">
            Drop a picture on the scene, or choose one. Each picture may have up to {MAX_MEGABYTES}{' '}
            MB, and {MAX_PIXELS.toLocaleString('en')} pixels a side. Files stay on your device.
          </p>
          <PictureField
            label="Backdrop"
            name="the backdrop"
            picture={work.backdrop}
            use="backdrop"
            onChange={setBackdrop}
          />
        </Card>
        <Card title={`Every ${thingOf(sheet)}`}>
          <p className="note">A picture for each position. Without one, the game draws its own.</p>
          {fields('cells', `every ${thingOf(sheet)}`)}
        </Card>
        {sheet.puzzle.buttons && (
          <Card title={`Every ${switchOf(sheet)}`}>
            {fields('switches', `every ${switchOf(sheet)}`)}
          </Card>
        )}
        <Card title={`${chosen.name} alone`}>
          <p className="note">
            Tap a piece in the scene to choose it. Pictures that you drop on it together go to its
            positions in the order of their names.
          </p>
          <div className="fields">
            {MEASURES.map((label, at) => (
              <Stepper
                key={label}
                label={label}
                value={chosen.box[at]}
                min={at < 2 ? 0 : MIN_SIDE}
                max={at % 2 ? work.height : WIDTH}
                onChange={(value) =>
                  change((now) => place(now, chosen, chosen.box.with(at, value) as Box))
                }
              />
            ))}
          </div>
          {fields(chosen.group, chosen.name, chosen)}
        </Card>
        <button type="button" className="button primary" onClick={onDone}>
          Write the words and publish
        </button>
      </div>
    </div>
  );
}
