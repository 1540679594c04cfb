import type { Letter } from '@bouture/api';
import type { HistoryEntry } from '@bouture/shared/registry';

const WORDING = new Map([
  [
    'withdraw',
    {
      fr: [
        'une version d’essai a été retirée',
        'Elle échouait nettement plus que la version en ligne. Tous les visiteurs ont de nouveau celle-ci.',
      ],
      en: [
        'a canary was withdrawn',
        'It failed clearly more than the live release, which every visitor has again.',
      ],
    },
  ],
  [
    'alarm',
    {
      fr: [
        'la version en ligne échoue',
        'Les visiteurs la reçoivent toujours : il faut sans doute revenir à la précédente.',
      ],
      en: ['the live release is failing', 'Visitors still get it: it probably needs a rollback.'],
    },
  ],
  [
    'stall',
    {
      fr: ['un déploiement progressif attend', 'Il ne peut pas passer seul à l’étape suivante.'],
      en: ['a rollout is waiting', 'It cannot go on to its next step by itself.'],
    },
  ],
] as const);

const LINK_LABEL = { fr: 'Voir les versions', en: 'See the releases' };

/** Undefined for a step of a rollout, which needs nobody's attention. The command's own words stay in English. */
export function operatorLetter(
  { app, action, what, reason }: HistoryEntry,
  pageUrl: string,
): Letter | undefined {
  const wording = WORDING.get(action as 'alarm');
  if (!wording) return undefined;
  const inLanguage = (language: 'fr' | 'en'): Letter['en'] => ({
    subject: `${app}${language === 'fr' ? '\u00a0:' : ':'} ${wording[language][0]}`,
    paragraphs: [wording[language][1], `${what}.`, `${reason ?? ''}.`],
    link: { label: LINK_LABEL[language], url: pageUrl },
  });
  return { fr: inLanguage('fr'), en: inLanguage('en') };
}
