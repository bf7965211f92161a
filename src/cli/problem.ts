/** Something that whoever runs the bot can put right. Its message is one line, and names the fix. */
export class Problem extends Error {
  override readonly name = 'Problem';
}
