// The work that is too long for the page's own thread. Each task takes and gives plain data, and its code is fetched
// when it is first asked for.
const solving = () => import('./solving.js');
const simulating = () => import('./simulating.js');
const calculating = () => import('./calculating.js');
const advising = () => import('./advising.js');
const following = () => import('./following.js');

/** The module that exports the task of each name. */
export const TASKS = {
  solve: solving,
  matchups: solving,
  pick: () => import('./picking.js'),
  playBatch: simulating,
  badBattles: simulating,
  moveDamage: calculating,
  calculation: calculating,
  aiOdds: advising,
  risk: advising,
  advice: advising,
  followView: following,
  followReport: following,
  followAi: following,
  followRisk: following,
};
