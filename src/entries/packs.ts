import { addAllGames } from '../games/all.js';

export * from '../packs/index.js';

addAllGames();
