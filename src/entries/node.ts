import { addAllGames } from '../games/all.js';

export * from '../node/index.js';

addAllGames();
