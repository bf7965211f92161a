/** A user, with the names under which others saw them. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly username: string;
}
