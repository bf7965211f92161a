import type { Words } from '../en/index.ts';

export const watching: Words['watching'] = {
  command: 'Mesas abiertas, para mirar o jugar',
  title: 'Mesas abiertas',
  buttons: {
    play: 'Reproducir',
    stop: 'Parar',
    shareRound: 'Compartir ronda',
    shareMatch: 'Compartir partida',
  },
  noTables: 'No hay ninguna mesa abierta en los canales que puedes ver.',
  howToWatch: 'Toca un canal para mirar su mesa.',
  partial: 'Discord no dijo qué canales puedes ver, así que solo aparece este.',
  tooManyPlaying:
    'Hay demasiadas repeticiones en marcha. Usa **Siguiente** o prueba en unos minutos.',
  sharedBy: (name) => `Repetición compartida por ${name}`,
  onlyTheEnd: 'solo cabe el final',
  painting: 'Dibujando la animación…',
  animationAlt: 'Una animación de las jugadas, una a una, con todas las fichas boca arriba.',
  tooLarge:
    'La animación es demasiado grande para Discord. **Repetición** sigue mostrando cada jugada.',
  notSent: 'No se pudo enviar la animación. Prueba otra vez en un minuto.',
  shareLater: (when) => `Acabas de compartir una repetición. Podrás compartir otra ${when}.`,
  mayNotSend: 'No puedes enviar mensajes en este canal, así que no puedo compartirla aquí.',
  shareBusy: 'Se están dibujando otras animaciones. Prueba otra vez en un minuto.',
};
