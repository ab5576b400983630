import { useEffect, useMemo, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { useLocale } from '../playground/languages';
import { attempt } from '../ui/attempt';
import { Problem } from '../ui/Problem';
import { Player } from './player/Player';
import { titleOf } from './publish/page';
import { readLink } from './work/link';
import { propsOf } from './work/props';

/** A puzzle from a link, with nothing of the site round it. */
export default function PuzzlePage(): ReactElement {
  const text = useParams()['*'] ?? '';
  const { value: work, problem } = useMemo(() => attempt(() => readLink(text)), [text]);
  const props = useMemo(() => work && propsOf(work), [work]);
  const { locale } = useLocale(work?.language ?? 'en');

  useEffect(() => {
    document.title = titleOf(props?.scene ?? {});
  }, [props]);

  if (props) return <Player key={text} {...props} locale={locale} />;
  return (
    <main>
      <h1>This puzzle did not open</h1>
      <Problem>{problem}</Problem>
    </main>
  );
}
