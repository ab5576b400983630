import { useMemo, type ElementType, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { GAME_PAGES } from '../games/pages';
import { BrokenLink } from '../shell/DeadEnd';
import { attempt } from '../ui/attempt';
import { readLink } from './readLink';

export default function LinkPage(): ReactElement {
  const [route] = useLocation();
  const { value: game, problem } = useMemo(
    () => attempt(() => readLink(route.slice('/g/'.length))),
    [route],
  );
  if (!game) return <BrokenLink problem={problem} />;
  const GamePage = GAME_PAGES[game.kind] as ElementType;
  return <GamePage key={route} linked={{ route, game }} />;
}
