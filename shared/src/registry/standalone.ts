export interface Credentials {
  email: string;
  password: string;
}

/** What `bouture standalone` tells the frame, under the `standalone` key of its registry. */
export interface Standalone {
  app: string;
  /** The demo accounts, when the API may have them. */
  personas?: Record<'member' | 'moderator', Credentials>;
}

/** Where a deployed frame asks for the personas. Only a demo site's answer has any. */
export const PERSONAS_PATH = '/api/personas';
