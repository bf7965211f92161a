import type { Words } from '../en/index.ts';
import { and } from './grammar.ts';

export const check: Words['check'] = {
  command: 'Prueba qué tal se entienden aquí el bot y Discord',
  title: 'Prueba de Discord',
  intro: 'Dura cerca de un minuto. Prueba lo que el bot da por supuesto y borra lo que publica.',
  buttons: {
    go: 'Adelante',
    skip: 'Saltar',
    stop: 'Terminar',
    yes: 'Sí',
    no: 'No',
    missed: 'No lo sé',
    remove: 'Quitar',
  },
  steps: {
    picture: 'Primero pongo una imagen en este mensaje y luego la sustituyo.',
    dismissed:
      'Ahora te envío otro mensaje privado. Descártalo antes de 6 segundos con el enlace de debajo; después lo edito.',
    deleted: 'Ahora borro este mensaje y sigo en uno nuevo.',
    channel:
      'Ahora publico unos mensajes de prueba en este canal y abro un hilo. Los demás los verán unos segundos.',
    mention:
      'Por último te menciono en este canal durante 6 segundos. Cambia de canal nada más pulsar y fíjate en si hay aviso, sonido o globo.',
    followUps: 'Ahora te envío cinco mensajes privados y los borro.',
    guest:
      'Ahora publico un mensaje para alguien de aquí que no haya añadido la app. Pídele que pulse su botón.',
  },
  pressRemove: 'Esto es una prueba. Si no has añadido esta app, pulsa el botón, por favor.',
  running: 'Probando…',
  ifStuck: 'Si no cambia en 20 segundos, pulsa otra vez o salta el paso.',
  dismissMe: 'Descarta este mensaje ahora.',
  stillHere: 'Este es el mensaje editado. Si lo descartaste, no deberías verlo.',
  temporary: 'Este es un mensaje de prueba de la moderación. Se borra en unos segundos.',
  questions: {
    'guest-press': '¿Desapareció el mensaje cuando pulsó el botón?',
    'replace-picture': '¿Ves aquí una sola imagen, con un 6|6 grande?',
    'edit-dismissed': '¿Siguió sin aparecer el mensaje descartado?',
    'deleted-header': '¿Hay una línea sobre este mensaje que diga que se eliminó el original?',
    mention: '¿Te avisó la mención?',
  },
  otherwise: {
    'first-response': 'A los 3 s fallan. Revisa la conexión del servidor del bot.',
    upload: 'Llegan tarde o no llegan. Los botones funcionan igual.',
    'replace-picture': 'La mano describe su imagen con palabras, o muestra una vieja.',
    'edit-dismissed': '`/domino hand` recupera una mano perdida.',
    'follow-up-deleted': 'Si la mano no llega sola, usa `/domino hand`.',
    'deleted-header': 'Solo afecta al aspecto.',
    'public-follow-up': 'Las mesas necesitan permiso para enviar mensajes.',
    'nonce-upload': 'Tras un corte, una mesa puede verse doble un momento.',
    thread: 'Empieza las partidas con `thread:False`.',
    mention: 'Los recordatorios no suenan. Revisa tus notificaciones.',
    'user-command': 'Reinicia el bot.',
    'user-select': 'Las mesas privadas quedan vacías.',
    'five-follow-ups': 'Las fichas y los avisos pueden no llegar solos.',
    'guest-press': 'Todos deben añadir la app.',
    'keep-picture': 'La imagen parpadea en cada jugada.',
  },
  verdicts: {
    passed: 'Aquí todo funciona.',
    partly: (tried, all) => `Sin fallos: ${tried} de ${all} pruebas hechas.`,
    failed: (failed, tried) => `Fallos en ${failed} de ${tried} pruebas.`,
  },
  lacks: (permissions) => `Dame ${and(permissions)} aquí y repite la prueba.`,
  forBugReport: 'Copia esto para informar de un fallo:',
};
