// The boundary between a battle's truth and what a player can know of it. Whatever advises a person or plays for one
// starts from here: it samples with `redraw`, and enumerates or compares from a state that `conceal` has been through.
export { BAR_PIXELS, barOf, hasUnseenWild, redeal, redraw, unseenMoves } from '../../core/unseen.js';
export { conceal, concealed, knownView, longestSleep, unknownsOf, type Unknown } from './conceal.js';
export { countsBehind, wildsBehind, withCounts } from './possibilities.js';
