import type { Gen3SaveLayout } from '../../core/save-layout.js';
import { FIRERED_SAVE } from '../firered/save.js';

export const LEAFGREEN_SAVE: Gen3SaveLayout = {
  ...FIRERED_SAVE,
  version: 5,
  hasOwnDeoxys: ({ atk, def, spe }) => def > atk && def > spe,
};
