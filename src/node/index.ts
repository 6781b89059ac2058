export { readWholeFile, writeWholeFile } from './files.js';
export { simulateOnThreads, type ThreadOptions } from './simulate.js';
