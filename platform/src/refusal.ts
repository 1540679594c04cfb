/** A command that will not go on. Its message names the cause, and the cure where there is one. */
export class Refusal extends Error {
  override name = 'Refusal';
}
