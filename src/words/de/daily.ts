import type { Words } from '../en/index.ts';
import { agree, and, count, or, pips } from './grammar.ts';

export const daily: Words['daily'] = {
  command: 'Das Rätsel des Tages: Ein Zug gewinnt',
  option: 'Ein früheres Rätsel, das nicht zählt',
  title: (number) => `Tagesrätsel #${number}`,
  buttons: {
    today: 'Heutiges Rätsel',
    earlier: 'Voriges Rätsel',
    again: 'Noch einmal',
    answer: 'Lösung',
    share: 'Teilen',
    why: 'Warum?',
    proof: 'Gegenprobe',
    others: 'Andere Züge',
    pass: 'Passen',
  },

  captions: {
    task: 'Welcher Zug gewinnt sicher?',
    loses: (move) => `So verliert ${move}`,
    mayHold: (name) => `Was ${name} haben kann`,
    choose: (name) => `Wähle für ${name}`,
  },

  task: 'Finde den einen Zug, mit dem dein Team gewinnt, egal was die anderen haben oder legen.',
  unseen: (tiles) => `Verdeckt: ${tiles}`,
  lacks: (name, numbers) => `${name} hat keine ${or(numbers)}.`,
  rule: 'Kann niemand anlegen, gewinnt das Team mit weniger Augen.',
  firstTry: 'Dein erster Versuch zählt.',
  practice: 'Schon gewertet: Jetzt übst du nur.',
  notYet: (today) => `Dieses Rätsel gibt es noch nicht. Das heutige ist #${today}.`,
  closed: 'Dieses Rätsel ist vorbei und zählt nicht.',

  loses: (move, lost, deals) =>
    `${move} ist in ${lost} der ${deals} möglichen Verteilungen zu schlagen.`,
  example: 'Das Bild zeigt eine.',
  bestPlay: 'In einer, bei bestem Spiel:',
  passes: (name) => `${name} passt`,
  goesOut: (name) => `${name} ist fertig.`,
  lostBlock: (ours, theirs) => `Gesperrt: Dein Team hat ${pips(ours)}, das andere nur ${theirs}.`,

  wins: (move, deals) => `${move} gewinnt in allen ${deals} möglichen Verteilungen.`,
  youLay: (move) => `Leg ${move}.`,
  youPass: 'Du musst passen.',
  kept: (number, tiles) =>
    `Niemand sonst kann die ${number} zudecken, also wartet sie auf deine ${or(tiles)}.`,
  keptOne: (number, cover, tiles) =>
    `Beide Enden zeigen ${number}, und nur ${cover} kann eines zudecken. Das andere wartet auf deine ${or(tiles)}.`,
  mustPass: (names) => `${and(names)} ${agree(names.length, 'muss', 'müssen')} passen.`,
  mustLay: (name, move) => `${name} muss ${move} legen.`,
  layNext: (tile) => `Leg als Nächstes ${tile}.`,
  neverPass: 'Du musst nie passen.',
  whatever: (endings) => `Egal, was sie legen: ${or(endings)}.`,
  endings: {
    you: 'du bist zuerst fertig',
    partner: 'dein Partner ist zuerst fertig',
    blocked: 'dein Team gewinnt die Sperre',
  },
  youAreOut: 'Du bist fertig, und dein Team gewinnt.',
  partnerIsOut: 'Dein Partner ist fertig, und dein Team gewinnt.',
  wonBlock: (ours, theirs) =>
    `Gesperrt und gewonnen: Dein Team hat höchstens ${pips(ours)}, das andere mindestens ${theirs}.`,

  proofHelp: 'Du wählst, was die anderen tun, und ich lege deine Steine.',

  streak: (days) => `${count(days, 'Tag', 'Tage')} in Folge`,
  best: (days) => `Längste Serie: ${days}`,
  record: (won, played) => `${won} von ${played} im ersten Versuch`,
  next: (when) => `Nächstes Rätsel ${when}`,
  result: {
    first: 'Im ersten Versuch gelöst',
    later: (tries) => `Im ${tries}. Versuch gelöst`,
    shown: 'Nicht gelöst',
  },
  shared: 'Das hast du schon geteilt. Hier ist es zum Kopieren:',
  notHere: 'In diesem Kanal kann ich es nicht posten. Hier ist dein Ergebnis zum Kopieren:',
  nothingToShare: 'Dieses Ergebnis habe ich nicht mehr.',

  summary: {
    solved: (solved, tried) => `Im ersten Versuch gelöst: ${solved} von ${tried}.`,
    more: (others) => `${others} mehr`,
    names: (names) => `Gut gemacht, ${and(names)}!`,
    streak: (days) =>
      `Serie dieses Servers: ${count(days, 'Tag', 'Tage')}. Eine Lösung am Tag hält sie am Leben.`,
    command: 'Den täglichen Post zum Rätsel in diesem Kanal ein- oder ausschalten',
    option: 'Weglassen, um die Einstellung zu sehen',
    on: (channel, when) =>
      `Ich poste täglich in ${channel}, das nächste Mal ${when}: die Einladung zum Rätsel, wer das gestrige zuerst gelöst hat, und montags die Ergebnisse der Woche. Das pingt niemanden.`,
    isOpen: (number) => `Rätsel #${number} ist da.`,
    invitation: 'Findest du den einen Zug, der gewinnt?',
    willRest: 'Versucht es niemand, ruht dieser Post, bis wieder jemand ein Rätsel spielt.',
    resting: (channel) =>
      `Der tägliche Post in ${channel} ruht, weil eine Woche lang niemand ein Rätsel versucht hat. Er kommt wieder, sobald es jemand tut oder du seinen Kanal neu wählst.`,
    off: 'Der tägliche Post ist aus. Schaltest du ihn ein, lade ich hier jeden Tag zum Rätsel ein.',
    label: 'Täglicher Post',
    here: 'In diesem Kanal',
    lacks: (permissions) =>
      `Mir fehlt hier ${and(permissions)}, also könnte ich nicht täglich posten. Erlaube das, oder nimm einen anderen Kanal.`,
  },

  week: {
    title: 'Letzte Woche',
    matches: (matches) => `${count(matches, 'Partie', 'Partien')} unter Menschen.`,
    mostWins: (names, wins) => `Die meisten Siege: ${and(names)}, mit ${wins}.`,
    puzzles: (solved, tried) => `Rätsel: ${solved} von ${tried} im ersten Versuch gelöst.`,
  },
};
