// What the facts only name and the game's routines spell out: effect parameters, item uses and trainer actions.
import type { RedItemData, RedMoveData, RedStageName, RedTrainerAction } from '../../src/gen1/data/types.js';

type Effect = Pick<RedMoveData, 'effect'> & Partial<RedMoveData>;

const BY_EFFECT: Record<string, Effect> = {
  none: { effect: 'hit' },
  burnSide1: { effect: 'statusChance', status: 'brn', chance: 26 },
  burnSide2: { effect: 'statusChance', status: 'brn', chance: 77 },
  freezeSide1: { effect: 'statusChance', status: 'frz', chance: 26 },
  paralyzeSide1: { effect: 'statusChance', status: 'par', chance: 26 },
  paralyzeSide2: { effect: 'statusChance', status: 'par', chance: 77 },
  poisonSide1: { effect: 'poisonChance', chance: 52 },
  poisonSide2: { effect: 'poisonChance', chance: 103 },
  flinchSide1: { effect: 'flinchChance', chance: 26 },
  flinchSide2: { effect: 'flinchChance', chance: 77 },
  confusionSide: { effect: 'confuseChance', chance: 25 },
  confusion: { effect: 'confuse' },
  twoToFiveAttacks: { effect: 'multiHit' },
  attackTwice: { effect: 'multiHit', amount: 2 },
  twineedle: { effect: 'twineedle', amount: 2, chance: 52 },
  trapping: { effect: 'trap' },
  drainHp: { effect: 'drain' },
  recoil: { effect: 'recoil', amount: 4 },
  switchAndTeleport: { effect: 'roar' },
  specialDamage: { effect: 'levelDamage' },
};

/** Moves that the game singles out by number. */
const BY_MOVE: Record<string, Partial<RedMoveData>> = {
  quickattack: { priority: 1 },
  counter: { effect: 'counter', priority: -1 },
  struggle: { amount: 2 },
  dig: { effect: 'dig' },
  teleport: { effect: 'teleport' },
  toxic: { effect: 'toxic' },
  rest: { effect: 'rest' },
  psywave: { effect: 'psywave' },
  sonicboom: { effect: 'fixedDamage', amount: 20 },
  dragonrage: { effect: 'fixedDamage', amount: 40 },
  ...Object.fromEntries(['cut', 'fly', 'surf', 'strength', 'flash'].map((id) => [id, { hm: true }])),
};

const STAGES: Record<string, RedStageName> = {
  attack: 'atk',
  defense: 'def',
  speed: 'spe',
  special: 'spc',
  accuracy: 'accuracy',
  evasion: 'evasion',
};

function stageEffect(name: string): Effect | undefined {
  const [, word = '', way, size] = /^([a-z]+)(Up|Down)(1|2|Side)$/.exec(name) ?? [];
  const stat = STAGES[word];
  if (!stat) return undefined;
  if (size === 'Side') return { effect: 'lowerChance', stat, amount: 1, chance: 85 };
  return { effect: way === 'Up' ? 'raise' : 'lower', stat, amount: Number(size) };
}

export function moveEffect(id: string, effect: string): Effect {
  return { ...(BY_EFFECT[effect] ?? stageEffect(effect) ?? { effect }), ...BY_MOVE[id] };
}

/** Every item that does something in battle, apart from those that only restore HP. */
export const ITEM_USES: Record<string, Partial<RedItemData>> = {
  masterball: { use: 'masterBall' },
  pokeball: { use: 'ball', amount: 255, hpFactor: 12 },
  greatball: { use: 'ball', amount: 200, hpFactor: 8 },
  ultraball: { use: 'ball', amount: 150, hpFactor: 12 },
  safariball: { use: 'ball', amount: 150, hpFactor: 12 },
  antidote: { use: 'cure', status: 'psn' },
  burnheal: { use: 'cure', status: 'brn' },
  iceheal: { use: 'cure', status: 'frz' },
  awakening: { use: 'cure', status: 'slp' },
  parlyzheal: { use: 'cure', status: 'par' },
  fullheal: { use: 'cure' },
  fullrestore: { use: 'fullRestore' },
  maxpotion: { use: 'heal' },
  revive: { use: 'revive', amount: 2 },
  maxrevive: { use: 'revive', amount: 1 },
  ether: { use: 'ether', amount: 10 },
  maxether: { use: 'ether' },
  elixer: { use: 'elixir', amount: 10 },
  maxelixer: { use: 'elixir' },
  xattack: { use: 'raise', stat: 'atk' },
  xdefend: { use: 'raise', stat: 'def' },
  xspeed: { use: 'raise', stat: 'spe' },
  xspecial: { use: 'raise', stat: 'spc' },
  xaccuracy: { use: 'xAccuracy' },
  guardspec: { use: 'guardSpec' },
  direhit: { use: 'direHit' },
  pokedoll: { use: 'escape' },
  pokeflute: { use: 'flute' },
  expall: { use: 'expAll' },
};

export const SCORING_RULES: Record<string, string> = {
  AIMoveChoiceModification1: 'avoidSecondStatus',
  AIMoveChoiceModification2: 'setUpOnSecondTurn',
  AIMoveChoiceModification3: 'preferEffectiveTypes',
};

export const TRAINER_ACTIONS: Record<string, RedTrainerAction[]> = {
  GenericAI: [],
  JugglerAI: [{ chance: 64 }],
  BlackbeltAI: [{ item: 'xattack', chance: 32 }],
  GiovanniAI: [{ item: 'guardspec', chance: 64 }],
  CooltrainerMAI: [{ item: 'xattack', chance: 64 }],
  CooltrainerFAI: [{ item: 'hyperpotion', hpBelow: 10 }, { hpBelow: 5 }],
  BrockAI: [{ item: 'fullheal', ailing: true }],
  MistyAI: [{ item: 'xdefend', chance: 64 }],
  LtSurgeAI: [{ item: 'xspeed', chance: 64 }],
  ErikaAI: [{ item: 'superpotion', chance: 128, hpBelow: 10 }],
  KogaAI: [{ item: 'xattack', chance: 64 }],
  BlaineAI: [{ item: 'superpotion', chance: 64 }],
  SabrinaAI: [{ item: 'hyperpotion', chance: 64, hpBelow: 10 }],
  Rival2AI: [{ item: 'potion', chance: 32, hpBelow: 5 }],
  Rival3AI: [{ item: 'fullrestore', chance: 32, hpBelow: 5 }],
  LoreleiAI: [{ item: 'superpotion', chance: 128, hpBelow: 5 }],
  BrunoAI: [{ item: 'xdefend', chance: 64 }],
  AgathaAI: [{ chance: 20 }, { item: 'superpotion', chance: 128, hpBelow: 4 }],
  LanceAI: [{ item: 'hyperpotion', chance: 128, hpBelow: 5 }],
};

export const YELLOW_ACTIONS: Record<string, RedTrainerAction[]> = {
  ...TRAINER_ACTIONS,
  KogaAI: [{ item: 'xattack', chance: 32 }],
  BlaineAI: [{ item: 'superpotion', chance: 64, hpBelow: 10 }],
  SabrinaAI: [{ item: 'xdefend', chance: 64 }],
};
