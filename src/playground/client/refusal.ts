/** Something that Discord's own client would not let a person do. In a test, that is a bug. */
export class ClientRefusal extends Error {
  override readonly name = 'ClientRefusal';
}
