import type { NamedLetter } from '../../services/mail/mail';

export function suspensionMail(siteUrl: string, reason: string | undefined): NamedLetter {
  const url = `${siteUrl}/contact`;
  const login = `${siteUrl}/auth/login`;
  return (siteName) => ({
    fr: {
      subject: `Votre compte ${siteName} est suspendu`,
      paragraphs: [
        'La modération a suspendu votre compte. Vous ne pouvez plus publier ni écrire aux membres, et vos annonces sont masquées. Rien n’a été supprimé.',
        ...(reason ? [`Motif\u00a0: ${reason}`] : []),
        `Pour télécharger vos données ou supprimer votre compte, connectez-vous sur ${login}`,
        'Si vous pensez qu’il s’agit d’une erreur, écrivez-nous.',
      ],
      link: { label: 'Écrire à la modération', url },
    },
    en: {
      subject: `Your ${siteName} account is suspended`,
      paragraphs: [
        'A moderator has suspended your account. You can no longer post or write to members, and your posts are hidden. Nothing has been deleted.',
        ...(reason ? [`Reason: ${reason}`] : []),
        `To download your data or delete your account, sign in at ${login}`,
        'If you think this is a mistake, write to us.',
      ],
      link: { label: 'Write to the moderators', url },
    },
  });
}

export function reinstatementMail(siteUrl: string): NamedLetter {
  const url = `${siteUrl}/auth/login`;
  return (siteName) => ({
    fr: {
      subject: `Votre compte ${siteName} est rétabli`,
      paragraphs: [
        'La modération a levé la suspension de votre compte. Vous pouvez de nouveau utiliser le site, et vos annonces publiées sont de nouveau visibles.',
      ],
      link: { label: 'Me connecter', url },
    },
    en: {
      subject: `Your ${siteName} account is restored`,
      paragraphs: [
        'A moderator has lifted the suspension of your account. You can use the site again, and your published posts are visible again.',
      ],
      link: { label: 'Sign in', url },
    },
  });
}
