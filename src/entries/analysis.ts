import { addAllGames } from '../games/all.js';

export * from '../analysis/index.js';

addAllGames();
