export { packTeam, printTeam } from './pastes/print.js';
export { healParty, pickParty } from './teams/party.js';
export { detectGame, parseTeam, readTeam, type ReadTeamOptions } from './teams/read-team.js';
export { setupBetween } from './teams/setup-between.js';
export type { Team } from './teams/team.js';
export { searchTrainers, trainerTeam, trainerTitle } from './teams/trainers.js';
export { wildTeam } from './teams/wild.js';
export { readSave } from './saves/read-save.js';
export type { SaveFile } from './saves/types.js';
