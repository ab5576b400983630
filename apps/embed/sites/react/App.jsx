import { useState } from 'react';

const letter = () => Object.assign(document.createElement('b'), { textContent: 'x' });

export function App() {
  const [changed, setChanged] = useState({});
  const [heard, setHeard] = useState([]);
  const note = (name) => (event) => setHeard((old) => [...old, `${name} ${event.detail.move}`]);
  return (
    <>
      <lights-puzzle
        preset="classic"
        seed="site"
        rows={4}
        cols={3}
        hide={['undo']}
        remarks={false}
        theme={{ background: 'rgb(1, 2, 3)' }}
        renderCell={letter}
        onlights-move={note('lights-move')}
        onMove={note('onMove')}
        {...changed}
      />
      <button onClick={() => setChanged({ rows: undefined, hide: undefined, remarks: undefined })}>
        Defaults
      </button>
      <output>{heard.join()}</output>
    </>
  );
}

/** React's server writes no list or object, and its hydration sets no property. */
export const ServerApp = () => (
  <lights-puzzle seed="site" rows={4} cols={3} storageKey="kept" hide={JSON.stringify(['undo'])} />
);
