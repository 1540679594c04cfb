/** How long things are kept. The code that keeps each one reads it here, and so does the privacy page. */
export const RETENTION = {
  /** From the session's last use. */
  sessionDays: 30,
  /** A link that verifies an address, or that undoes a change of address and so holds the old one. */
  linkDays: 7,
  resetLinkMinutes: 60,
  unsentMailDays: 3,
  /** The copy of an answer, for a request that is sent again. */
  answerDays: 1,
  /** The key by which such a request is recognised. */
  attemptDays: 60,
  /** The longest that the link of a private picture works. */
  pictureLinkDays: 14,
  guestDraftDays: 1,
} as const;
