import { addAllGames } from '../games/all.js';

export * from '../formats/index.js';

addAllGames();
