import { fromXml, toXml } from '@lights/core/chain';
import { useState, type ReactElement } from 'react';
import { BigChainView, useBigChain, type UseBigChainProps } from '../index';

/** A page that keeps the game as XML, in a text box. */
export function SaveAndLoad(props: UseBigChainProps): ReactElement {
  const chain = useBigChain(props);
  const [xml, setXml] = useState('');
  const [fault, setFault] = useState('');

  function save(): void {
    const file = chain.snapshot();
    setXml(toXml(file.game, file));
  }

  function load(): void {
    try {
      chain.open(fromXml(xml));
      setFault('');
    } catch (error) {
      setFault((error as Error).message);
    }
  }

  return (
    <>
      <BigChainView controller={chain} />
      <p>
        <button type="button" onClick={save}>
          Save
        </button>{' '}
        <button type="button" onClick={load}>
          Load
        </button>
      </p>
      <textarea
        aria-label="XML"
        rows={8}
        cols={48}
        value={xml}
        onChange={(event) => setXml(event.target.value)}
      />
      <p role="alert">{fault}</p>
    </>
  );
}
