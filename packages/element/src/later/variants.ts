export { Dial } from '../../../react/src/toggle/Dial';
export { Switches } from '../../../react/src/toggle/Switches';
