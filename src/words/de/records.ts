import type { Words } from '../en/index.ts';
import { agree, and, count, points, wins } from './grammar.ts';

export const records: Words['records'] = {
  leaderboard: 'Rangliste',
  page: (page, pages) => `Seite ${page} von ${pages}`,
  allGames: 'Alle Spiele',
  periods: { all: 'Diese Saison', month: 'Dieser Monat' },
  by: { rating: 'Wertung', wins: 'Siege', 'computer-wins': 'Siege gegen Computer' },
  games: 'Partien',
  computerWins: 'Gegen Computer',
  season: (n) => `Saison ${n}`,
  provisional: '? vorläufig: erst wenige Partien',
  monthEnds: (date, when) => `Diese Rangliste endet am ${date} (${when}).`,
  emptyBoard: 'Noch steht hier niemand. Spiel eine Partie gegen Menschen zu Ende!',
  emptyComputerBoard: 'Noch steht hier niemand. Spiel eine Partie gegen Computer zu Ende!',
  unranked: (name) => `${name} steht nicht auf dieser Liste.`,
  away: (name) => `${name} war lange weg und steht nach einer Partie wieder auf der Liste.`,
  unlisted: 'Die Moderation hat diese Person von den Ranglisten genommen.',
  line: (rating, won, games) =>
    `Wertung ${rating}, ${wins(won)} in ${count(games, 'Partie', 'Partien')}`,
  computerLine: (won) => `${wins(won)} gegen Computer`,
  record: 'Sieg, Niederlage, Remis',
  streak: 'Serie (beste)',
  partner: 'Am besten mit',
  rival: 'Hauptkonkurrenz',
  noRatings: 'Noch keine gewertete Partie',
  noStats: (name) => `Von ${name} ist hier keine Partie gespeichert.`,
  noSeasonStats: (name, season) =>
    `${name} hat hier schon gespielt, aber in Saison ${season} zählt noch keine Partie.`,
  history: 'Deine Partien',
  noHistory: (days) => `Aus den letzten ${days} Tagen ist hier keine Partie von dir gespeichert.`,
  results: {
    won: 'Gewonnen',
    lost: 'Verloren',
    tied: 'Remis',
    byForfeit: 'Sieg durch Aufgabe',
    byResignation: 'Sieg durch Aufgabe',
    resigned: 'Aufgegeben',
    forfeited: 'Aufgegeben',
    voided: 'Annulliert',
    none: 'Nicht gezählt',
  },
  unrated: 'ungewertet',
  against: (names) => `gegen ${and(names)}`,
  withAgainst: (name, names) => `mit ${name} gegen ${and(names)}`,
  more: (n) => `${n} weitere`,
  stoppedAt: (score) => `abgebrochen bei ${score}`,
  winsByResignation: (names) =>
    `${and(names)} ${agree(names.length, 'gewinnt', 'gewinnen')} durch Aufgabe`,
  winsByForfeit: (names) =>
    `${and(names)} ${agree(names.length, 'gewinnt', 'gewinnen')} durch Aufgabe`,
  voided: 'Die Moderation hat diese Partie annulliert: Sie zählt für niemanden.',
  madeBy: {
    clock: 'Die Zeit war um, daher wurde automatisch gespielt.',
    computer: 'Diesen Spielzug hat ein Computer übernommen.',
    forced: 'Das war der einzig mögliche Spielzug; er wurde automatisch gemacht.',
  },
  retention: (days) => `Partien bleiben ${days} Tage gespeichert.`,
  noRecord: 'Diese Partie ist nicht gespeichert: Sie läuft noch oder ist zu alt.',
  move: (n, moves) => `Spielzug ${n} von ${moves}`,
  dealt: 'Nach dem Geben',
  download: 'Die ganze Partie. `domino verify` prüft darin Verteilung, Spielzüge und Punkte.',
  noUploads: 'Discord sperrt Uploads auf diesem Server, daher kann ich die Datei nicht senden.',
  review: 'Deine Analyse',
  notYours: 'Eine Analyse bekommt nur, wer mitgespielt hat. Den **Verlauf** können alle ansehen.',
  reviewBusy: 'Die Computer sind beschäftigt. Versuch es in einer Minute noch einmal.',
  reviewWaits: (ahead, minutes) =>
    `Deine Analyse wartet, vor ihr sind noch ${ahead} an der Reihe. Sie erscheint hier. Ist sie in ${minutes} Minuten nicht da, frag noch einmal.`,
  reviewClean: 'Kein Spielzug fällt als Fehler auf.',
  ownMoves: {
    mistake: (round, played, better) =>
      `Runde ${round}: Deine Wahl war ${played}; besser war ${better}.`,
    basis: (judged, choices) =>
      `${judged} von ${count(choices, 'echten Entscheidung', 'echten Entscheidungen')} per Simulation beurteilt, nach dem, was du da wissen konntest.`,
    noChoices:
      'Es gibt nichts zu analysieren: Du hast in dieser Partie nie zwischen zwei Spielzügen gewählt.',
  },
  notJudged: (moves) =>
    `Ausgelassen: ${count(moves, 'Spielzug, den', 'Spielzüge, die')} die Uhr oder ein Computer für dich gemacht hat.`,
  moveOn: (tile, end) => `${tile} an ${end}`,
  drawing: 'Ziehen',
  gainPercent: (gain) => `Etwa ${wins(gain)} mehr in 100 solchen Runden.`,
  gainPoints: (gain) => `Das macht etwa ${points(gain)} aus.`,
};
