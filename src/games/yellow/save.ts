import type { Gen1SaveLayout } from '../../core/save-layout.js';
import { RED_SAVE } from '../red/save.js';

export const YELLOW_SAVE: Gen1SaveLayout = {
  generation: 1,
  cartridge: 'Yellow',
  recognises: (save) => !RED_SAVE.recognises(save),
};
