// The work that is too long for the page's own thread. Each task takes and gives plain data, and its code is fetched
// when it is first asked for.

/** The module that exports the task of each name. */
export const TASKS = {
  solve: () => import('./solving.js'),
  matchups: () => import('./solving.js'),
  pick: () => import('./picking.js'),
  playBatch: () => import('./simulating.js'),
  badBattles: () => import('./simulating.js'),
  moveDamage: () => import('./calculating.js'),
  calculation: () => import('./calculating.js'),
  aiOdds: () => import('./advising.js'),
  risk: () => import('./advising.js'),
  advice: () => import('./advising.js'),
  followView: () => import('./following.js'),
  followReport: () => import('./following.js'),
  followAi: () => import('./following.js'),
  followRisk: () => import('./following.js'),
};
