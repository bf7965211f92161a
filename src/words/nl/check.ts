import type { Words } from '../en/index.ts';
import { and } from './grammar.ts';

export const check: Words['check'] = {
  command: 'Test hoe goed de bot en Discord hier samenwerken',
  title: 'Discord-test',
  intro:
    'Dit duurt ongeveer een minuut. De test probeert uit waar de bot op rekent, en verwijdert wat hij plaatst.',
  buttons: {
    go: 'Start',
    skip: 'Overslaan',
    stop: 'Afronden',
    yes: 'Ja',
    no: 'Nee',
    missed: 'Weet ik niet',
    remove: 'Verwijderen',
  },
  steps: {
    picture: 'Eerst zet ik een afbeelding bij dit bericht, en daarna vervang ik die.',
    dismissed:
      'Nu stuur ik je een tweede privébericht. Sluit het binnen 6 seconden met de link eronder; daarna bewerk ik het.',
    deleted: 'Nu verwijder ik dit bericht en ga ik verder in een nieuw.',
    channel:
      'Nu plaats ik een paar testberichten in dit kanaal en open ik een thread. Anderen zien ze een paar seconden.',
    mention:
      'Tot slot vermeld ik je 6 seconden lang in dit kanaal. Ga meteen na het drukken naar een ander kanaal, en let op een badge, geluid of banner.',
    followUps: 'Nu stuur ik je vijf privéberichten, en verwijder ze weer.',
    guest:
      'Nu plaats ik een bericht voor iemand hier die de app niet heeft toegevoegd. Vraag die om op de knop te drukken.',
  },
  pressRemove: 'Dit is een test. Heb je deze app niet toegevoegd, druk dan op de knop.',
  running: 'Bezig met testen…',
  ifStuck: 'Verandert er na 20 seconden niets, druk dan opnieuw of sla de stap over.',
  dismissMe: 'Sluit dit bericht nu.',
  stillHere: 'Dit is het bewerkte bericht. Als je het gesloten hebt, hoor je het niet te zien.',
  temporary:
    'Dit is een testbericht van een moderator. Het wordt over een paar seconden verwijderd.',
  questions: {
    'guest-press': 'Verdween het bericht toen die op de knop drukte?',
    'replace-picture': 'Zie je hier precies één afbeelding, met een grote 6|6?',
    'edit-dismissed': 'Is het gesloten bericht weggebleven?',
    'deleted-header': 'Staat er boven dit bericht dat het origineel is verwijderd?',
    mention: 'Kreeg je een melding van de vermelding?',
  },
  otherwise: {
    'first-response': 'Na 3 s mislukt een druk. Controleer de verbinding van de host.',
    upload: 'Afbeeldingen komen laat of niet. De knoppen werken wel.',
    'replace-picture': 'Een hand beschrijft de afbeelding in woorden, of toont een oude.',
    'edit-dismissed': '`/domino hand` haalt een verloren hand terug.',
    'follow-up-deleted': 'Komt een hand niet vanzelf, dan helpt `/domino hand`.',
    'deleted-header': 'Dit raakt alleen het uiterlijk.',
    'public-follow-up': 'Tafels hebben het recht nodig om berichten te sturen.',
    'nonce-upload': 'Na een time-out kan een tafel even dubbel staan.',
    thread: 'Begin spellen met `thread:False`.',
    mention: 'Herinneringen blijven stil. Controleer je instellingen.',
    'user-command': 'Herstart de bot.',
    'user-select': 'Privétafels blijven leeg.',
    'five-follow-ups': 'Stenen en herinneringen komen misschien niet vanzelf.',
    'guest-press': 'Iedereen moet de app toevoegen.',
    'keep-picture': 'De afbeelding knippert bij elke zet.',
  },
  verdicts: {
    passed: 'Hier werkt alles.',
    partly: (tried, all) => `Geen fouten: ${tried} van ${all} tests gedaan.`,
    failed: (failed, tried) => `${failed} van ${tried} tests mislukt.`,
  },
  lacks: (permissions) => `Geef me hier ${and(permissions)} en test opnieuw.`,
  forBugReport: 'Kopieer dit voor een foutmelding:',
};
