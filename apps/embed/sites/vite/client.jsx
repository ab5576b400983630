import '@lights/react/styles.css';
import { hydrateRoot } from 'react-dom/client';
import { Page } from './scenes';
import './site.css';

const [, game, scene] = /(\w+)-(\w+)\.html/.exec(location.pathname);
window.root = hydrateRoot(document.getElementById('root'), <Page game={game} scene={scene} />);
