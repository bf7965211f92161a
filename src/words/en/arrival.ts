/** The welcome that a server gets when it adds the bot. */
export const arrival = {
  title: 'Dominoes has arrived',
  rest: '**Home** has games against the computer, lessons and a daily puzzle.',
  moderators:
    'Moderators can set the language and the house game here, and the rest under **Home**.',
  home: 'Home',
  language: 'Language…',
  game: 'House game…',
};
