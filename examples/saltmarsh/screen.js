// Shows the game and asks the player. It knows no rules.
import { colorOf, portrait } from './art.js';

const PAUSE = window.matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 650;
const MOTIONS = { switch: 'enter', move: 'lunge', damage: 'shake', levelup: 'glow', faint: 'gone' };

const find = (selector) => document.querySelector(selector);

/** Strings among the children become text, never markup. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const gauge = (value, max) =>
  element('meter', { max, value, low: max / 4, high: max / 2, optimum: max, ariaLabel: 'HP' });

export class Screen {
  constructor(dex) {
    this.dex = dex;
  }

  clear() {
    for (const place of document.querySelectorAll('#p1a, #p2a, #log')) place.replaceChildren();
  }

  async say(text) {
    const log = find('#log');
    log.append(element('p', {}, text));
    log.scrollTop = log.scrollHeight;
    if (PAUSE > 0) await new Promise((resolve) => window.setTimeout(resolve, PAUSE));
  }

  /** Waits for a press, and gives that button's `value`. */
  choose(buttons) {
    return new Promise((resolve) => {
      const menu = find('#menu');
      for (const { label, note, species, type, value } of buttons) {
        const kind = species && this.dex.species.get(species);
        const button = element(
          'button',
          {},
          kind && portrait(kind),
          element('b', {}, label),
          element('small', {}, note),
        );
        button.style.setProperty('--tint', colorOf(type ?? kind?.types[0]));
        button.onclick = () => {
          menu.replaceChildren();
          resolve(value);
        };
        menu.append(button);
      }
      menu.firstChild.focus({ preventScroll: true });
    });
  }

  /** Acts out one of a battle's events. */
  async play(event, sentence) {
    const { type, position } = event;
    if (type === 'switch') this.showCreature(position, event, event.maxHp);
    const place = position && find(`#${position}`);
    // A medicine or a new level may be for one on the bench.
    if (place?.firstChild && (event.slot ?? place.dataset.slot) + '' === place.dataset.slot) {
      if (type === 'damage' || type === 'heal') place.querySelector('meter').value = event.after;
      if (type === 'levelup') this.showCreature(position, { ...event, species: place.dataset.species }, event.stats.hp);
      place.className = MOTIONS[type] ?? (place.className === 'gone' ? 'gone' : '');
    }
    if (type === 'ball' && event.caught) find('#p2a').className = 'gone';
    if (sentence && type !== 'turn') await this.say(sentence);
  }

  showCreature(position, creature, maxHp = this.dex.statsOf(creature).hp) {
    const place = find(`#${position}`);
    Object.assign(place.dataset, { slot: creature.slot, species: creature.species });
    place.className = 'glow';
    place.replaceChildren(
      element('div', { className: 'tag' }, ...this.heading(creature, maxHp)),
      this.picture(creature),
    );
  }

  showCamp(state) {
    find('#p2a').replaceChildren();
    this.showCreature(
      'p1a',
      state.party.find(({ hp }) => hp !== 0),
    );
    this.showBelongings(state);
  }

  showBelongings({ party, bag, day }) {
    const card = (creature) => {
      const maxHp = this.dex.statsOf(creature).hp;
      const health = `${creature.hp ?? maxHp}/${maxHp} HP ${creature.status ?? ''}`;
      const facts = [health, creature.data.met].map((fact) => element('small', {}, fact));
      return element('li', {}, this.picture(creature), element('div', {}, ...this.heading(creature, maxHp), ...facts));
    };
    const items = Object.entries(bag).map(([id, count]) => `${this.dex.items.get(id).name} ×${count}`);
    find('#party').replaceChildren(...party.map(card));
    find('#bag').textContent = [`Day ${day}`, ...items].join(' · ');
  }

  heading({ species, level, hp }, maxHp) {
    return [element('b', {}, this.dex.species.get(species).name), ` Lv ${level}`, gauge(hp ?? maxHp, maxHp)];
  }

  picture({ species }) {
    return portrait(this.dex.species.get(species));
  }
}
