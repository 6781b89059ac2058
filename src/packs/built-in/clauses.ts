// The clauses of competitive link play, which the cartridges leave to the players' honour.
import type { BuiltInPack, BuiltInRule, Fighter, Member, RuleBuilder } from '../rule-types.js';
import { gamesOf } from './generations.js';

function forBothGames(install: (rules: RuleBuilder) => void): Pick<BuiltInRule, 'red' | 'emerald'> {
  return { red: install, emerald: install };
}

function areFoes(one: Fighter, other: Fighter): boolean {
  return one.party !== other.party;
}

function sleepClause(rules: RuleBuilder): void {
  const isResting = rules.counter('Asleep by choice', { per: 'member', max: 1 });
  const wasPutToSleep = (member: Member): boolean => member.status === 'slp' && isResting.get(member) === 0;
  rules.hook('Sleep Clause', {
    blocksStatus: (target, status, source) =>
      status === 'slp' && areFoes(target, source) && target.party.some(wasPutToSleep),
    onStatus: (target, status, source) =>
      isResting.set(target.member, Number(status === 'slp' && !areFoes(target, source))),
  });
}

function freezeClause(rules: RuleBuilder): void {
  rules.hook('Freeze Clause', {
    blocksStatus: (target, status, source) =>
      status === 'frz' && areFoes(target, source) && target.party.some((member) => member.status === 'frz'),
  });
}

export const CLAUSES: BuiltInPack = {
  name: 'clauses',
  description: 'The clauses of competitive link play.',
  games: gamesOf(1, 3),
  rules: [
    {
      id: 'sleep',
      name: 'Sleep Clause',
      description: 'A foe cannot put a Pokémon to sleep while another of its party sleeps, other than by Rest.',
      ...forBothGames(sleepClause),
    },
    {
      id: 'freeze',
      name: 'Freeze Clause',
      description: 'A foe cannot freeze a Pokémon while another of its party is frozen.',
      ...forBothGames(freezeClause),
    },
  ],
};
