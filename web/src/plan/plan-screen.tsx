import type { JSX } from 'preact';
import { fight } from '../state/workspace.js';
import { lazy } from '../ui/lazy.js';
import { Welcome } from './welcome.js';

export const Planner = lazy(async () => (await import('./planner.js')).Planner);

export function PlanScreen(): JSX.Element {
  return fight.value.team?.party.length ? <Planner /> : <Welcome />;
}
