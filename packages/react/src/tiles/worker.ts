import { serve } from '../solving/protocol';
import { tasks } from './tasks';

serve(tasks);
