// Tells a paste in another language by the labels that PKHeX and translations of Showdown write.
import { teamCheck as check } from './draft.js';

export const ONLY_ENGLISH = 'Only English names are read';

const LANGUAGES: readonly (readonly [language: string, label: RegExp])[] = [
  ['German', /^(?:fähigkeit|freundschaft|wesen) ?:|^\S+ wesen$|^[dei]vs ?:.*\d ?(?:kp|ang|vert|init)\b/i],
  ['French', /^(?:talent|niveau|bonheur) ?:|^[ei]vs ?:.*\d ?(?:pv|atq|déf|vit)\b/i],
  ['Spanish', /^(?:habilidad|nivel|felicidad) ?:|^naturaleza:? \S+$/i],
  ['Italian', /^(?:abilità|livello|amicizia) ?:|^natura:? \S+$/i],
  ['Japanese or Chinese', /^(?:特性|性格|努力[値值]|个体值|個体値|等级)[ :：]/],
  ['Korean', /^(?:특성|성격|친밀도)[ :]|^\S+ 성격$/],
];

export function refuseOtherLanguage(text: string, where: string): void {
  const [language] = LANGUAGES.find(([, label]) => label.test(text)) ?? [];
  if (language) check.fail(where, `This paste is in ${language}. ${ONLY_ENGLISH}: export it again in English.`);
}
