/** The last part of an IANA name, which is its place in English. */
export const zoneCity = (timeZone: string): string => timeZone.replace(/.*\//, '').replaceAll('_', ' ');
