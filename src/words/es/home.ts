import type { Words } from '../en/index.ts';

export const home: Words['home'] = {
  title: 'Dominó',
  intro: '**Jugar** abre aquí una mesa para que se sienten tus amigos.',
  tiles: 'Solo tú ves tus fichas. Toca una para ponerla.',
  play: 'Jugar',
  myGames: 'Mis mesas',
  alone: 'Partida a solas',
  post: 'Publicar',
  posted: 'Publicado. Fíjalo y cualquiera podrá jugar desde ahí sin escribir.',
  mayNotPost: 'Solo puede publicarlo alguien de la moderación que pueda escribir en este canal.',
  challenge: 'Retar',
  stats: 'Mis estadísticas',
  history: 'Historial',
  tournament: 'Nuevo torneo',
  rules: 'Reglas',
  commands: 'Comandos',
  more: '**Comandos** muestra todo lo que se puede escribir, y **Privacidad**, lo que guardo sobre ti.',
  policy: 'Política de privacidad',
  report: 'Reportar un problema',
  privacyTitle: 'Privacidad',
  privacy: (days) =>
    `Guardo tu ID y tu nombre de Discord con tus partidas y tu rating, por separado en cada servidor o chat, y nunca leo tus mensajes. Las partidas se guardan ${days} días. **Borrar mis datos** borra tus datos. Los límites de menciones duran un día más. Para todo lo demás, pregunta a quien aloja este bot.`,
};
