export { adviseOnThreads, type AdviceThreadOptions } from './advise.js';
export { simulateOnThreads, type ThreadOptions } from './simulate.js';
export { loadPacks } from './packs.js';
export { pickTeamOnThreads, type PickThreadOptions } from './pick.js';
export { solveOnThreads, type ShortSolve, type SolveThreadOptions } from './solve.js';
export { readWholeFile, writeWholeFile } from './files.js';
