import type { Words } from '../en/index.ts';
import { agree, and } from './grammar.ts';

const onlyInServers =
  'Saisons und Turniere gibt es nur auf Servern. **Monate** zeigt, wer in diesem Chat jeden Monat vorn lag.';

export const seasons: Words['seasons'] = {
  commands: {
    fame: 'Frühere Champions',
    against: 'Im Vergleich mit',
    seasons: 'Ob eine Saison jeden Monat von selbst endet',
    monthly: 'Monatlich beenden und den Champion in diesem Kanal verkünden',
  },
  hall: 'Ruhmeshalle',
  pages: { seasons: 'Saisons', months: 'Monate', tournaments: 'Turniere' },
  empty: {
    tournaments: 'Noch hat kein Turnier einen Champion. `/domino tournament` eröffnet eins.',
    seasons:
      'Noch hat keine Saison einen Champion. Die Moderation beendet eine mit `/domino-admin new-season`.',
    months: 'Noch hat kein Monat einen Champion.',
  },
  season: 'Saison',
  month: 'Monat',
  ended: (date) => `bis ${date}`,
  noChampion: 'Kein Champion',
  open: 'Endstand ansehen',
  final: 'Endstand',
  gone: 'Das ist nicht mehr gespeichert.',
  over: (season) => `Saison ${season} ist vorbei`,
  champions: (names) =>
    `${and(names)} ${agree(names.length, 'ist Champion', 'teilen sich den Titel')}!`,
  announcedIn: (channel) => `Wer gewonnen hat, gebe ich in ${channel} bekannt.`,
  begun: (season) => `Saison ${season} hat begonnen, mit neuen Ranglisten.`,
  ends: { monthly: 'Monatlich', manual: 'Ende von Hand' },
  manual: (season) => `Saison ${season} läuft, bis die Moderation sie beendet.`,
  monthly: (season, date, channel) =>
    `Saisons enden monatlich, mit einer Ankündigung in ${channel}. Saison ${season} endet am ${date}.`,
  missed:
    'Die letzte Ankündigung kam vielleicht nicht an. Zum Verlegen nutze `/domino-admin seasons` in einem Kanal, in dem ich schreiben darf.',
  cannotPost: (permissions) =>
    `Ohne ${and(permissions)} kann ich hier nicht schreiben, also wurde nichts geändert. Erlaube es, oder nutze den Befehl in einem anderen Kanal.`,
  pairs: 'Paare',
  noPairs: 'Noch steht hier kein Paar. Spielt eine Partie zwei gegen zwei zu Ende, ohne Computer.',
  headToHead: 'Direkter Vergleich',
  versus: (name, other) => `${name} gegen ${other}`,
  winsAgainst: 'Siege gegeneinander',
  days: (days) => `${days} Tage`,
  lastDays: (days) => `Letzte ${days} Tage`,
  ties: (ties) => `${ties} Remis`,
  together: (wins, games) => `Als Paar in dieser Saison: ${wins} von ${games} gewonnen`,
  latest: 'Letzte Partien',
  neverMet: (name, other, days) =>
    `${name} und ${other} haben weder in dieser Saison noch in den letzten ${days} Tagen eine gewertete Partie gegeneinander.`,
  samePlayer: 'Wähle zwei verschiedene Personen: eine als `player` und eine als `against`.',
  inChat: { empty: { seasons: onlyInServers, tournaments: onlyInServers } },
};

export const championRole: Words['championRole'] = {
  command: 'Eine Rolle für den Champion der letzten Saison',
  option: 'Eine Rolle ohne Berechtigungen. Zum Ausschalten weglassen',
  label: 'Champion-Rolle',
  choose: 'Rolle wählen…',
  none: 'Der Champion bekommt keine Rolle.',
  is: (role) => `Der Champion der letzten Saison trägt ${role}.`,
  saved: 'Sie wandert am Ende jeder Saison weiter. Klappt das nicht, sage ich es in diesem Kanal.',
  askUnseen: (role) =>
    `Einige Kanäle hier sind vor mir verborgen, daher kann ich nicht prüfen, was ${role} dort darf. Bestätige nur, wenn damit niemand einen Teamkanal lesen oder verwalten kann.`,
  notSaved: 'Es wurde nichts geändert.',
  pickerLacks: 'Um eine Rolle zu wählen, brauchst du die Berechtigung „Rollen verwalten“.',
  abovePicker: 'Diese Rolle steht nicht unter deiner höchsten. Wähle eine niedrigere.',
  unreachable: 'Discord hat zur Rolle nicht geantwortet. Versuch es in einer Minute noch einmal.',
  grant: (link) =>
    `Erlaube es in den Rolleneinstellungen des Servers oder über [diesen Link](${link}).`,
  failed: {
    give: (role, name) => `Ich konnte ${name} die Rolle ${role} nicht geben.`,
    take: (role, name) => `Ich konnte ${name} die Rolle ${role} nicht abnehmen.`,
  },
  pending: {
    give: 'Ein Champion hat sie nicht bekommen.',
    take: 'Ein früherer Champion hat die Rolle noch.',
  },
  retry:
    'Ist das behoben, kann die Moderation die Rolle mit `/domino-admin champion-role` neu wählen.',
  reasons: {
    deleted: 'Die Rolle wurde gelöscht.',
    everyone: 'Diese Rolle haben schon alle. Lege eine nur für den Champion an.',
    managed:
      'Diese Rolle gehört zu einem Bot oder einer Integration. Lege eine nur für den Champion an.',
    powers: 'Diese Rolle darf mehr als gewöhnliche Mitglieder. Nimm eine ohne Berechtigungen.',
    unseen: 'In Kanälen, die vor mir verborgen sind, kann ich diese Rolle nicht prüfen.',
    'above-bot':
      'Diese Rolle steht nicht unter meiner. Zieh sie in den Rolleneinstellungen nach unten.',
    'no-permission': 'Mir fehlt die Berechtigung „Rollen verwalten“.',
    'two-factor':
      'Dieser Server verlangt Zwei-Faktor-Authentifizierung, und dem Konto meines Hosts fehlt sie.',
    left: 'Die Person hat den Server verlassen.',
    refused: 'Discord hat abgelehnt. Prüfe, ob ich hier Mitglied bin und „Rollen verwalten“ habe.',
  },
};
