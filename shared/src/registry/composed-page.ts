// What the server and the browser agree on, in a page that the server has composed.

/** Names both the `meta` element that lists the calls which the server has made, and the element with their answers. */
export const CARRIED_ANSWERS = 'answers';

/** An answer's body, and its Link header. */
export type CarriedAnswer = [body: unknown, link: string];

/** The attribute of each element of the head that describes the page which was opened, and no later one. */
export const PAGE_TAG = 'data-page';
