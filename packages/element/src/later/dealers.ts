export { dealPar } from '../../../core/src/toggle/deal/par';
export { dealUnique, uniqueTest } from '../../../core/src/toggle/deal/unique';
