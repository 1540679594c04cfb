import type { Letter } from '../mail/mail';

export const LINK_LIFETIME_DAYS = 7;

/** Anyone can have this sent to any address, so it carries no text that a member chose. */
export function verificationMail(url: string): Letter {
  return {
    fr: {
      subject: 'Confirmez votre adresse e-mail',
      paragraphs: [
        `Ouvrez le lien ci-dessous pour utiliser cette adresse sur Bouture. Il reste valable ${LINK_LIFETIME_DAYS} jours.`,
        'Si vous n’avez rien demandé, ignorez ce message.',
      ],
      link: { label: 'Confirmer mon adresse', url },
    },
    en: {
      subject: 'Verify your email address',
      paragraphs: [
        `Open the link below to use this address on Bouture. It is valid for ${LINK_LIFETIME_DAYS} days.`,
        'If you did not ask for this, ignore this message.',
      ],
      link: { label: 'Verify my address', url },
    },
  };
}

export function addressChangeMail(newAddress: string): Letter {
  return {
    fr: {
      subject: 'Changement de votre adresse e-mail',
      paragraphs: [
        `Votre compte Bouture passera à l’adresse ${newAddress} dès que celle-ci sera confirmée.`,
        'Si cette demande ne vient pas de vous, enregistrez à nouveau votre adresse actuelle dans votre profil pour l’annuler.',
      ],
    },
    en: {
      subject: 'Your email address is changing',
      paragraphs: [
        `Your Bouture account will move to ${newAddress} as soon as that address is verified.`,
        'If you did not ask for this, save your current address again in your profile to cancel it.',
      ],
    },
  };
}
