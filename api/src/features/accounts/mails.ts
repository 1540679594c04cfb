import { LINK_LIFETIME_DAYS, RESET_LIFETIME_MINUTES } from '../../auth/links';
import type { NamedLetter } from '../../services/mail/mail';

/** Anyone can have this sent to any address, so it carries no text that a member chose. */
export function verificationMail(url: string): NamedLetter {
  return (siteName) => ({
    fr: {
      subject: 'Confirmez votre adresse e-mail',
      paragraphs: [
        `Ouvrez le lien ci-dessous pour utiliser cette adresse sur ${siteName}. Il reste valable ${LINK_LIFETIME_DAYS} jours.`,
        'Si vous n’avez rien demandé, ignorez ce message.',
      ],
      link: { label: 'Confirmer mon adresse', url },
    },
    en: {
      subject: 'Verify your email address',
      paragraphs: [
        `Open the link below to use this address on ${siteName}. It is valid for ${LINK_LIFETIME_DAYS} days.`,
        'If you did not ask for this, ignore this message.',
      ],
      link: { label: 'Verify my address', url },
    },
  });
}

export function addressChangeMail(newAddress: string, url: string): NamedLetter {
  return (siteName) => ({
    fr: {
      subject: 'Changement de votre adresse e-mail',
      paragraphs: [
        `Votre compte ${siteName} passera à l’adresse ${newAddress} dès que celle-ci sera confirmée.`,
        `Si cette demande ne vient pas de vous, ouvrez le lien ci-dessous dans les ${LINK_LIFETIME_DAYS} jours et choisissez un nouveau mot de passe\u00a0: vous retrouverez votre adresse actuelle, et tous les appareils seront déconnectés.`,
      ],
      link: { label: 'Reprendre la main sur mon compte', url },
    },
    en: {
      subject: 'Your email address is changing',
      paragraphs: [
        `Your ${siteName} account will move to ${newAddress} as soon as that address is verified.`,
        `If you did not ask for this, open the link below within ${LINK_LIFETIME_DAYS} days and choose a new password: you get this address back, and every device is signed out.`,
      ],
      link: { label: 'Recover my account', url },
    },
  });
}

export function resetMail(url: string): NamedLetter {
  return (siteName) => ({
    fr: {
      subject: 'Choisissez un nouveau mot de passe',
      paragraphs: [
        `Ouvrez le lien ci-dessous pour choisir un nouveau mot de passe sur ${siteName}. Il ne sert qu’une fois, et reste valable ${RESET_LIFETIME_MINUTES} minutes.`,
        'Si vous n’avez rien demandé, ignorez ce message\u00a0: votre mot de passe reste le même.',
      ],
      link: { label: 'Choisir un mot de passe', url },
    },
    en: {
      subject: 'Choose a new password',
      paragraphs: [
        `Open the link below to choose a new password on ${siteName}. It works once, and is valid for ${RESET_LIFETIME_MINUTES} minutes.`,
        'If you did not ask for this, ignore this message: your password stays the same.',
      ],
      link: { label: 'Choose a password', url },
    },
  });
}

export function passwordChangedMail(url: string): NamedLetter {
  return (siteName) => ({
    fr: {
      subject: 'Votre mot de passe a été changé',
      paragraphs: [
        `Le mot de passe de votre compte ${siteName} vient d’être changé, et vos autres appareils ont été déconnectés.`,
        'Si ce changement ne vient pas de vous, choisissez-en un nouveau sans attendre.',
      ],
      link: { label: 'Reprendre la main sur mon compte', url },
    },
    en: {
      subject: 'Your password has been changed',
      paragraphs: [
        `The password of your ${siteName} account has just been changed, and your other devices have been signed out.`,
        'If this was not you, choose a new one right away.',
      ],
      link: { label: 'Recover my account', url },
    },
  });
}
