import {
  describePairs,
  describeSurroundings,
  searchTrainers,
  trainerTeam,
  trainerTitle,
  whereMet,
} from '../../formats/index.js';
import type { Dex, Pack, TrainerInfo } from '../../index.js';
import { partyTable, viewParty } from '../describe.js';
import { table } from '../table.js';
import type { Terminal } from '../terminal.js';
import { publicFields, type Finding } from './entries.js';

function describeTrainer(trainer: TrainerInfo, dex: Dex, packs: readonly Pack[], terminal: Terminal): string[] {
  const { id, doubles, items, party } = trainer;
  const facts = [
    `trainer:${id}`,
    whereMet(trainer, dex),
    ...describeSurroundings(trainer),
    doubles && 'a double battle',
  ].filter(Boolean);
  return [
    `${terminal.paint('bold', trainerTitle(trainer))} (${facts.join(', ')})`,
    ...partyTable(party, viewParty(trainerTeam(id, dex), packs).party, dex, terminal),
    `Items: ${items.map((item) => dex.items.get(item).name).join(', ') || 'none'}`,
    ...(trainer.partner ? [`${trainer.partner.name} fights beside you, and you bring up to three Pokémon.`] : []),
    ...describePairs(trainer, dex),
  ];
}

/** One trainer in full, or a line for each of several. */
export function lookUpTrainers(query: string, dex: Dex, packs: readonly Pack[], terminal: Terminal): Finding {
  const exact = /\d/.test(query) ? dex.trainers.find(query) : undefined;
  const found = exact ? [exact] : searchTrainers(query, dex);
  // Drew is not Andrew.
  const namesakes = found.filter(({ name }) => name.toLowerCase() === query.trim().toLowerCase());
  const isName = namesakes.some(({ name, className }) => name !== className);
  const trainers = isName ? namesakes : found;
  // With no match, reading the query as a name gives its trainer or a refusal with a suggestion.
  if (trainers.length === 0) trainers.push(dex.trainers.get(trainerTeam(query, dex).trainer ?? query));
  const json = { trainers: trainers.map(publicFields) };
  if (trainers.length === 1)
    return {
      json,
      lines: describeTrainer(dex.trainers.get(trainers[0].foughtAs ?? trainers[0].id), dex, packs, terminal),
    };
  const rows = trainers.map((trainer) => [
    trainer.id,
    trainerTitle(trainer),
    whereMet(trainer, dex),
    trainer.party.map((set) => `${dex.species.get(set.species).name} ${set.level}`).join(', '),
  ]);
  return { json, lines: table(rows) };
}
