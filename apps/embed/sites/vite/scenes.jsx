import * as lights from '@lights/react';
import styles from '@lights/react/styles.css?inline';
import * as toggle from '@lights/react/core';
import * as chain from '@lights/react/core/chain';
import * as craps from '@lights/react/core/craps';
import * as dice from '@lights/react/core/dice';
import * as mines from '@lights/react/core/mines';
import { verify } from '@lights/react/core/session';
import * as tiles from '@lights/react/core/tiles';
import { StrictMode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import * as sliding from './sliding';

export const games = {
  toggle: { Game: lights.TogglePuzzle, core: toggle, other: { rows: 4 } },
  mines: { Game: lights.Minesweeper, core: mines, other: { level: 'beginner' } },
  chain: { Game: lights.BigChain, core: chain, other: { rows: 4 } },
  dice: { Game: lights.Dice, core: dice, other: { count: 3 } },
  craps: { Game: lights.Craps, core: craps, other: { seed: 'other' } },
  tiles: { Game: lights.NumberTiles, core: tiles, other: { size: 4 } },
  sliding: { Game: sliding.SlidingPuzzle, core: sliding.rules, other: { shuffles: 5 } },
};

/** Games that end soon. */
const SHORT = {
  toggle: { par: 3 },
  mines: { rows: 5, cols: 5, mines: 5, noGuess: true, seed: 'all' },
  chain: { rows: 4, cols: 4, colorCount: 3 },
  craps: { seed: 'every' },
  tiles: { size: 2 },
  sliding: { shuffles: 7, seed: 'all' },
};

const heard = (globalThis.heard = []);
const own = { seed: 'site', onMove: (move) => heard.push(move) };

function Shadow({ children }) {
  const [shadow, setShadow] = useState();
  const attach = (host) => {
    if (!host || host.shadowRoot) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    setShadow(Object.assign(host.attachShadow({ mode: 'open' }), { adoptedStyleSheets: [sheet] }));
    // The page's own copy would lend its tokens through the host.
    for (const link of document.querySelectorAll('link[rel=stylesheet]')) link.remove();
  };
  return <div ref={attach}>{shadow && createPortal(children, shadow)}</div>;
}

function Controlled({ Game, core }) {
  const [value, setValue] = useState(() => core.create({ seed: 'site' }));
  const onChange = (game) => (window.accept = () => setValue(JSON.parse(JSON.stringify(game))));
  return <Game {...own} value={value} onChange={onChange} />;
}

function Changing({ Game }) {
  const [props, setProps] = useState({});
  useEffect(() => void (window.setProps = setProps), []);
  return <Game {...own} {...props} />;
}

const INJECTED = '"\');}</style><img src=/leak> url(/leak)';

export const scenes = {
  plain: ({ Game }) => <Game {...own} />,
  unseeded: ({ Game }) => <Game onMove={own.onMove} />,
  stored: ({ Game }) => <Game onMove={own.onMove} storageKey="site" />,
  short: ({ Game, core }) => (
    <Game
      seed="site"
      {...SHORT[(core.rules ?? core).kind]}
      storageKey="site"
      controllerRef={(handle) => {
        globalThis.handle = handle;
      }}
      onEnd={(_, result) => heard.push(verify(core.rules ?? core, result))}
    />
  ),
  par: function Par() {
    // A parent that renders again before the dealer has come.
    const [, setMounted] = useState(false);
    useEffect(() => setMounted((globalThis.mounted = true)), []);
    return <lights.TogglePuzzle {...own} preset="classic" par={6} />;
  },
  controlled: Controlled,
  changing: Changing,
  tokens: ({ Game }) => (
    <Game {...own} theme={{ background: 'rgb(1, 2, 3)' }} style={{ maxWidth: 333 }} />
  ),
  shadow: ({ Game }) => (
    <Shadow>
      <Game {...own} />
    </Shadow>
  ),
  hostile: ({ Game }) => (
    <div className="hostile">
      <Game {...own} />
    </div>
  ),
  rtl: ({ Game }) => (
    <div dir="rtl">
      <Game {...own} />
    </div>
  ),
  form: ({ Game }) => (
    <form onSubmit={(event) => (event.preventDefault(), heard.push('submitted'))}>
      <Game seed="site" />
    </form>
  ),
  fifty: ({ Game }) => Array.from({ length: 50 }, (_, key) => <Game key={key} {...own} />),
  parents: ({ Game }) => (
    <div className="parents">
      {['block', 'flex', 'centred', 'grid', 'late'].map((kind) => (
        <div key={kind} className={kind} hidden={kind === 'late'}>
          <Game {...own} />
        </div>
      ))}
    </div>
  ),
  tall: ({ Game }) => (
    <div className="tall">
      <Game {...own} />
    </div>
  ),
  themes: ({ Game }) => lights.THEMES.map((theme) => <Game key={theme} {...own} theme={theme} />),
  injected: ({ Game }) => (
    <Game
      {...own}
      theme={{ background: 'url(/leak)', cell: 'red;background:url(/leak)', lit: 'url(/leak)' }}
      colors={['url(/leak)', INJECTED, 'url(/leak)']}
      images={[`/dot.svg?${INJECTED}`, `/dot.svg?\\"), url(/leak`]}
      labels={{ undo: INJECTED, roll: INJECTED }}
    />
  ),
};

export function Page({ game, scene }) {
  const Scene = scenes[scene];
  useEffect(() => void (window.hydrated = games[game]), [game]);
  return (
    <StrictMode>
      <Scene {...games[game]} />
    </StrictMode>
  );
}
