import { printHardestProofs } from '../toggle/targets';

printHardestProofs();
