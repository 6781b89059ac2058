export { adviseOnThreads, type AdviceThreadOptions } from './advise.js';
export { readWholeFile, writeWholeFile } from './files.js';
export { simulateOnThreads, type ThreadOptions } from './simulate.js';
export { loadPacks } from './packs.js';
