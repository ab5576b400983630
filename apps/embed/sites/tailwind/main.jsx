import { createRoot } from 'react-dom/client';
import { Lamps } from './example';
import './site.css';

createRoot(document.getElementById('root')).render(<Lamps />);
