import { MEMORY_RUN, printPeakMemory, printTargets } from '../toggle/targets';
import {
  printDeals,
  printLargeBoards,
  printLists,
  printPlay,
  printShortest,
} from '../toggle/variants';

if (process.argv[2] === MEMORY_RUN) printPeakMemory();
else {
  printTargets();
  printLargeBoards();
  printShortest();
  printLists();
  printDeals();
  printPlay();
}
