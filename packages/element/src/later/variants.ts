export { default as css } from 'lights:styles/variants';
export { Dial } from '../../../react/src/toggle/Dial';
export { Switches } from '../../../react/src/toggle/Switches';
