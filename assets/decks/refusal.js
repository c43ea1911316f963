/** An error that the player is told of: `say` is a message. */
export class Refusal extends Error {
  constructor(say) {
    super(say.id);
    this.say = say;
  }
}
