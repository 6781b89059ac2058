import { addAllGames } from '../games/all.js';

export * from '../index.js';

addAllGames();
