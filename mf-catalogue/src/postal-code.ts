export const FRENCH_POSTAL_CODE = /^\s*\d{2}\s?\d{3}\s*$/;
