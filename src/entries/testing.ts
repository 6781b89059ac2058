import { addAllGames } from '../games/all.js';

export * from '../testing/index.js';

addAllGames();
