import type { ReactElement } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { Page } from '../shell/Page';
import { FileButton } from '../ui/FileButton';
import { Problem } from '../ui/Problem';
import { SaveButton } from '../ui/SaveButton';
import './make.css';
import { PublishPart } from './publish/PublishPart';
import { RulesPart } from './rules/RulesPart';
import { dropping } from './scene/dropping';
import { ScenePart } from './scene/ScenePart';
import { useWork } from './work/useWork';
import { fileNameOf, packWork, readWork } from './work/work';

const PARTS = { rules: 'Rules', scene: 'Scene', publish: 'Publish' };
const MAX_FILE_MEGABYTES = 200;

export default function MakePage(): ReactElement {
  const { work, problem, ...working } = useWork();
  const { change, undo } = working;
  const { part: asked = '' } = useParams<{ part?: string }>();
  const part = Object.hasOwn(PARTS, asked) ? asked : 'rules';
  const [, navigate] = useLocation();
  if (!work) return <p className="loading">Loading…</p>;

  async function open(file: File): Promise<void> {
    const opened = readWork(await file.text());
    change(() => opened);
  }

  return (
    <Page title="Make a puzzle">
      {/* A file that misses its mark must not take the browser away from the page. */}
      <div className="maker" {...dropping(() => {})}>
        <div className="maker-bar">
          <nav aria-label="Parts" className="maker-parts">
            {Object.entries(PARTS).map(([name, label], at) => (
              <Link key={name} href={`/make/${name}`} aria-current={name === part && 'step'}>
                {`${at + 1}. ${label}`}
              </Link>
            ))}
          </nav>
          <div className="actions">
            <button
              type="button"
              className="button"
              aria-label="Undo the last change"
              aria-disabled={!undo}
              onClick={undo}
            >
              Undo
            </button>
            <SaveButton
              fileName={fileNameOf(work, 'lights.json')}
              content={() => JSON.stringify(packWork(work))}
            >
              Save to a file
            </SaveButton>
            <FileButton maxMegabytes={MAX_FILE_MEGABYTES} onFile={open}>
              Open a file
            </FileButton>
          </div>
        </div>
        <Problem>{problem}</Problem>
        {part === 'rules' && (
          <RulesPart work={work} {...working} onDone={() => navigate('/make/scene')} />
        )}
        {part === 'scene' && (
          <ScenePart work={work} change={change} onDone={() => navigate('/make/publish')} />
        )}
        {part === 'publish' && <PublishPart work={work} change={change} />}
      </div>
    </Page>
  );
}
