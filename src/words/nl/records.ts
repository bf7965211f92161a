import type { Words } from '../en/index.ts';
import { agree, and, count, points, wins } from './grammar.ts';

export const records: Words['records'] = {
  leaderboard: 'Ranglijst',
  page: (page, pages) => `Pagina ${page} van ${pages}`,
  allGames: 'Alle spellen',
  periods: { all: 'Dit seizoen', month: 'Deze maand' },
  by: { rating: 'Rating', wins: 'Zeges', 'computer-wins': 'Zeges op computers' },
  games: 'Partijen',
  computerWins: 'Tegen computers',
  season: (n) => `Seizoen ${n}`,
  provisional: '? voorlopig: nog maar weinig partijen',
  monthEnds: (date, when) => `Deze ranglijst sluit op ${date} (${when}).`,
  emptyBoard: 'Hier staat nog niemand. Speel een partij tegen mensen uit!',
  emptyComputerBoard: 'Hier staat nog niemand. Speel een partij tegen een computer uit!',
  unranked: (name) => `${name} staat niet op deze lijst.`,
  away: (name) => `${name} is lang weg geweest en staat na één partij weer op de lijst.`,
  unlisted: 'Een moderator heeft deze speler van de ranglijsten gehaald.',
  line: (rating, won, games) =>
    `rating ${rating}, ${wins(won)} in ${count(games, 'partij', 'partijen')}`,
  computerLine: (won) => `${wins(won)} op computers`,
  record: 'Winst, verlies, gelijk',
  streak: 'Reeks (beste)',
  partner: 'Beste maat',
  rival: 'Grootste rivaal',
  noRatings: 'Nog geen partij met rating',
  noStats: (name) => `Van ${name} is hier geen partij bewaard.`,
  noSeasonStats: (name, season) =>
    `${name} heeft hier gespeeld, maar in seizoen ${season} telt nog geen partij mee.`,
  history: 'Je partijen',
  noHistory: (days) => `Van de laatste ${days} dagen is hier geen partij van je bewaard.`,
  results: {
    won: 'Gewonnen',
    lost: 'Verloren',
    tied: 'Gelijk',
    byForfeit: 'Gewonnen door opgave',
    byResignation: 'Gewonnen door opgave',
    resigned: 'Opgegeven',
    forfeited: 'Opgegeven',
    voided: 'Ongeldig',
    none: 'Telt niet',
  },
  unrated: 'zonder rating',
  against: (names) => `tegen ${and(names)}`,
  withAgainst: (name, names) => `met ${name} tegen ${and(names)}`,
  more: (n) => `nog ${n}`,
  stoppedAt: (score) => `gestopt bij ${score}`,
  winsByResignation: (names) =>
    `${and(names)} ${agree(names.length, 'wint', 'winnen')} door opgave`,
  winsByForfeit: (names) => `${and(names)} ${agree(names.length, 'wint', 'winnen')} door opgave`,
  voided: 'Een moderator heeft deze partij ongeldig verklaard: ze telt voor niemand mee.',
  madeBy: {
    clock: 'De tijd was om, dus deze zet ging automatisch.',
    computer: 'Een computer heeft deze zet overgenomen.',
    forced: 'Dit was de enige zet, en die ging automatisch.',
  },
  retention: (days) => `Partijen blijven ${days} dagen bewaard.`,
  noRecord: 'Die partij staat niet in het archief: ze is nog bezig, of te oud.',
  move: (n, moves) => `zet ${n} van ${moves}`,
  dealt: 'Na het delen',
  download: 'De hele partij. `domino verify` controleert elke verdeling, zet en score erin.',
  noUploads: 'Discord blokkeert uploads op deze server, dus ik kan het bestand niet sturen.',
  review: 'Jouw analyse',
  notYours: 'Alleen wie meespeelde, krijgt een analyse. De **Herhaling** is er voor iedereen.',
  reviewBusy: 'De computers zijn bezig. Vraag het over een minuut nog eens.',
  reviewWaits: (ahead, minutes) =>
    `Je analyse wacht op haar beurt, met nog ${ahead} ervoor. Ze verschijnt hier. Is ze er na ${minutes} minuten niet, vraag het dan opnieuw.`,
  reviewClean: 'Geen enkele zet valt op als fout.',
  ownMoves: {
    mistake: (round, played, better) =>
      `Ronde ${round}: je koos voor ${played}; ${better} was beter.`,
    basis: (judged, choices) =>
      `${judged} van je ${count(choices, 'echte keuze', 'echte keuzes')} beoordeeld met simulaties, op wat je toen kon weten.`,
    noChoices:
      'Er valt niets te analyseren: je hebt in deze partij nooit tussen twee zetten gekozen.',
  },
  notJudged: (moves) =>
    `Overgeslagen: ${count(moves, 'zet', 'zetten')} die de klok of een computer voor je deed.`,
  moveOn: (tile, end) => `${tile} aan ${end}`,
  drawing: 'kopen',
  gainPercent: (gain) => `Ongeveer ${wins(gain)} meer in 100 van zulke rondes.`,
  gainPoints: (gain) => `Dat scheelt ongeveer ${points(gain)}.`,
};
