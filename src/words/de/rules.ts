import type { Words } from '../en/index.ts';
import { blockGames } from './block-games.ts';
import { agree, and, or, points, rounds, tiles } from './grammar.ts';

export const brief: Words['brief'] = {
  set: (set) => `Doppel-${set}`,
  hand: (size) => `Je ${tiles(size)}`,
  handAll: 'Alle Steine verteilt',
  teams: { true: 'Zwei Paare', false: 'Ohne Teams' },
  lead: {
    lot: 'Das Los bestimmt, wer anfängt',
    'highest-double': 'Höchster Pasch beginnt',
    'round-double': 'Der Pasch der Runde beginnt',
    'double-blank': '0-0 eröffnet',
  },
  nextLead: {
    'as-first': 'Jede Runde beginnt gleich',
    winner: 'Wer gewinnt, spielt an',
    rotate: 'Anspiel reihum',
    'pair-chooses': 'Siegerpaar wählt das Anspiel',
    'winner-unless-reset': 'Sieg spielt an, außer bei Neustart',
    'winner-with-double': 'Sieg spielt einen Pasch an',
    out: 'Wer fertig wurde, eröffnet',
  },
  branching: {
    none: 'Eine Reihe',
    'first-double': 'Erster Pasch verzweigt',
    'all-doubles': 'Jeder Pasch verzweigt',
    trains: 'Züge',
    feet: 'Drei Steine an jeden Pasch',
    'in-line': 'Eine Reihe, Pasch längs',
    cross: 'Ein Kreuz mit vier Armen',
  },
  draws: {
    0: 'Kein Ziehen',
    1: 'Einmal ziehen',
    3: 'Bis zu dreimal ziehen',
    unlimited: 'Ziehen, bis einer passt',
  },
  freeDraw: { true: 'Auch freiwillig ziehen', false: 'Nur ziehen, wenn nichts passt' },
  reserve: (n) =>
    n === 0 ? 'Kein Rest im Talon' : `${tiles(n)} ${agree(n, 'bleibt', 'bleiben')} im Talon`,
  blockWinner: {
    'side-total': 'Kann keiner, siegen wenigste Augen',
    'lightest-hand': 'Kann keiner, siegt die kleinste Hand',
    nobody: 'Kann keiner, siegt niemand',
    blocker: 'Sperre: gegen die nächste Person',
  },
  blockTie: {
    none: 'Gleichstand: keine Punkte',
    'fewest-tiles': 'Gleichstand: wenigste Steine',
    leader: 'Gleichstand: Anspiel gewinnt',
    'blocker-loses': 'Gleichstand: wer sperrt, verliert',
    'blocker-wins': 'Gleichstand: wer sperrt, gewinnt',
  },
  award: {
    opponents: 'Gegnerische Augen zählen',
    'opponents-net': 'Gegnerische Augen minus eigene',
    'all-hands': 'Alle übrigen Augen zählen',
    one: 'Ein Punkt pro Runde',
    'opponents-rounded': 'Gegnerische Augen, auf Fünfer gerundet',
    penalty: 'Übrige Augen sind Strafpunkte',
    batida: 'Der letzte Stein zählt',
    'doubled-penalty': 'Augen sind Strafpunkte; Pasche verdoppeln',
    'point-per-five': 'Ein Punkt je fünf gegnerische Augen',
  },
  endScore: {
    fives: 'Enden punkten in Fünfern',
    'fives-and-threes': 'Enden punkten in Fünfern und Dreiern',
    'point-per-five': 'Enden von 5, 10, 15… bringen 1, 2, 3…',
    headers: 'Gleiche Enden bringen 2, mit Pasch 3',
  },
  rounds,
  goal: {
    race: (target) => `Bis ${target}`,
    exact: (target) => `Bis genau ${target}`,
    'one-round': 'Eine Runde',
    lowest: rounds,
    highest: rounds,
    timed: 'Höchster Stand gewinnt',
    'lowest-at-target': (target) => `Minimum bei ${target}`,
    'after-round': (target) => `Bis ${target}`,
  },
  doubleBlank: { 0: 'Doppel-0 kostet nichts', 50: 'Doppel-0 kostet 50' },
  capicua: (bonus) => `Capicúa +${bonus}`,
  passBonus: (bonus) => `Alle drei passen +${bonus}`,
  sixLove: 'Sechs zu null',
  chain: { true: 'Kette zum Auftakt', false: 'Ein Stein zum Auftakt' },
  ...blockGames.brief,
  matching: {
    sevens: 'Berührende Hälften ergeben 7',
    'doubles-first': 'Erst der Pasch jeder Zahl',
  },
  entry: (least) => (least === 0 ? 'Jeder Punkt zählt sofort' : `Einstieg ab ${least}`),
  roundPoints: { 1: 'Ein Punkt pro Runde', 2: 'Zwei Punkte pro Runde' },
};

const race = (target: number, most: number): string =>
  `Die Partie gewinnt, wer zuerst ${points(target)} erreicht oder nach ${rounds(most)} vorn liegt.`;

export const rules: Words['rules'] = {
  headings: { deal: 'Das Geben', play: 'Das Spiel', score: 'Die Wertung' },
  set: (set, size) => `Der Doppel-${set}-Satz hat ${size} Steine.`,
  hand: (deals) => `Ihr bekommt je ${deals.join('; ')}.`,
  handFor: (size, fewest, most) =>
    `${tiles(size)} bei ${fewest === most ? fewest : `${fewest} bis ${most}`} Personen`,
  teams: 'Ein Paar sitzt sich gegenüber und punktet gemeinsam, zeigt sich aber nie die Steine.',
  direction: { anticlockwise: 'Es geht gegen den Uhrzeigersinn.' },
  lead: {
    lot: 'Das Anspiel wird ausgelost: Wer den Stein mit den meisten Augen zieht, fängt an. Diese Steine kommen zurück.',
    'highest-double':
      'Wer den höchsten Pasch hat, muss ihn anspielen. Hat niemand einen, wird neu gegeben.',
    'round-double':
      'Runde eins beginnt mit dem höchsten Pasch, Runde zwei mit dem nächsten und so weiter. Hat ihn niemand, wird reihum gezogen, bis er auftaucht.',
    'double-blank': 'Wer den Null-Pasch hat, muss ihn anspielen.',
  },
  nextLead: {
    'as-first': 'Spätere Runden beginnen genauso.',
    winner:
      'Wer eine Runde gewinnt, eröffnet die nächste mit einem beliebigen Stein. Nach einem Unentschieden wird das Anspiel neu bestimmt.',
    rotate: 'Danach wandert das Anspiel jede Runde einen Platz weiter.',
    'pair-chooses':
      'Wer eine Runde gewinnt, sieht die neue Hand und spielt einen beliebigen Stein an oder gibt das Anspiel im Paar weiter. Nach einem Unentschieden wird es neu bestimmt.',
    'winner-unless-reset':
      'Wer eine Runde gewinnt, eröffnet die nächste mit einem beliebigen Stein. Nach einem Unentschieden oder wenn der Stand gelöscht wird, wird das Anspiel neu bestimmt.',
    'winner-with-double':
      'Wer fertig wird oder bei einer Sperre allein die leichteste Hand hat, eröffnet die nächste Runde mit einem beliebigen Pasch, sonst die nächste Person, die einen hat. Nach einem Unentschieden eröffnet der Null-Pasch.',
    out: 'Wer alle Steine losgeworden ist, eröffnet die nächste Runde mit einem beliebigen Stein. Nach einer Sperre wird das Anspiel neu bestimmt.',
  },
  matching: {
    equal: 'Bist du dran, legst du einen Stein an ein offenes Ende mit derselben Zahl an.',
    sevens:
      'Bist du dran, legst du so an, dass die sich berührenden Hälften 7 ergeben. Die Matadore 6|1, 5|2, 4|3 und 0|0 passen überall, und du wählst, welche Hälfte nach außen zeigt. An eine Null passt sonst nichts.',
    'doubles-first':
      'Bist du dran, legst du einen Stein an ein offenes Ende mit derselben Zahl. Bis der Pasch einer Zahl an irgendeinem Arm liegt, passt nichts anderes an diese Zahl.',
  },
  branching: {
    none: 'Die Steine bilden eine einzige Reihe; ein Pasch liegt quer.',
    'first-double':
      'Der erste Pasch ist ein Kreuz: An ihn darfst du auf allen vier Seiten anlegen, zuerst an den langen.',
    'all-doubles': 'An jeden Pasch darfst du auf allen vier Seiten anlegen, zuerst an den langen.',
    trains:
      'Die Züge starten am Pasch in der Mitte, der jede Runde um eins sinkt. Leg an deinen Zug, den Mexiko-Zug oder einen offenen an. Passt du, ist dein Zug offen, bis du wieder dort anlegst. Nach einem Pasch legst du noch einmal; bleibt er frei, muss er zuerst bedient werden, sofern es dafür noch einen Stein gibt.',
    feet: 'Der erste Pasch braucht vier Steine und jeder spätere drei, bevor es woanders weitergeht, sofern von dieser Zahl noch genug übrig sind.',
    'in-line': 'Die Steine bilden eine einzige Reihe; auch ein Pasch liegt längs.',
    cross:
      'Das Anspiel bekommt an allen vier Seiten einen Stein, bevor ein Arm wächst. Sonst verzweigt nichts.',
  },
  draws: {
    0: 'Gezogen wird nicht: Kannst du nicht anlegen, passt du.',
    1: 'Kannst du nicht anlegen, ziehst du einen Stein; geht auch der nicht, passt du.',
    3: 'Kannst du nicht anlegen, ziehst du, bis es geht, höchstens aber dreimal; danach passt du.',
    unlimited:
      'Kannst du nicht anlegen, ziehst du, bis es geht; gibt es nichts mehr zu ziehen, passt du.',
  },
  freeDraw:
    'Nach dem Anspiel darfst du auch freiwillig ziehen, aber nicht passen, solange du anlegen kannst.',
  reserve: (n) => `Beim Ziehen ${agree(n, 'bleibt', 'bleiben')} immer ${tiles(n)} im Talon.`,
  endScore: {
    fives:
      'Nach jedem Stein werden die Enden addiert; ein Pasch am Ende zählt mit beiden Hälften. Ein Vielfaches von fünf wird sofort gutgeschrieben. Ein Pasch zählt nicht mehr, sobald beide Längsseiten belegt sind.',
    'fives-and-threes':
      'Nach jedem Stein werden die Enden addiert; ein Pasch am Ende zählt mit beiden Hälften. Geht die Summe glatt in Fünfer oder Dreier auf, bringt jeder davon einen Punkt.',
    'point-per-five':
      'Nach jedem Stein werden die Enden addiert. Ein Vielfaches von fünf bringt einen Punkt je Fünfer. Ein Pasch zählt mit beiden Hälften, bis beide Längsseiten belegt sind, danach gar nicht mehr.',
    headers:
      'Zeigen nach deinem Stein beide Enden dieselbe Zahl, bekommst du 2 Punkte, mit einem Pasch an einem Ende 3. Der erste Pasch bringt 2.',
  },
  bothOut: {
    false: 'Wer als Erstes alle Steine los ist, gewinnt die Runde.',
    true: 'Ein Paar gewinnt die Runde, wenn beide alle Steine los sind.',
  },
  blockWinner: {
    'side-total':
      'Kann niemand anlegen oder ziehen, ist die Runde gesperrt und die wenigsten Augen gewinnen.',
    'lightest-hand':
      'Kann niemand anlegen oder ziehen, ist die Runde gesperrt und geht an die Seite, deren einzelne Hand die wenigsten Augen hat.',
    nobody: 'Kann niemand anlegen, ist die Runde gesperrt und niemand gewinnt sie.',
    blocker:
      'Kann niemand anlegen oder ziehen, vergleicht, wer zuletzt gelegt hat, die Hand mit der nächsten Person; die leichtere gewinnt für ihr Paar.',
  },
  together: 'Paare zählen zusammen.',
  blockTie: {
    none: 'Bei Gleichstand punktet niemand.',
    'fewest-tiles':
      'Sind die Augen gleich, gewinnt, wer weniger Steine hat; steht es auch da gleich, punktet niemand.',
    leader: 'Bei Gleichstand gewinnt das Paar, das angespielt hat.',
    'blocker-loses': 'Bei Gleichstand verliert das Paar, das zuletzt gelegt hat.',
    'blocker-wins': 'Bei Gleichstand gewinnt das Paar, das zuletzt gelegt hat.',
  },
  award: {
    opponents: 'Wer gewinnt, bekommt die übrigen Augen der Gegner als Punkte.',
    'opponents-net':
      'Wer gewinnt, bekommt die Augen der Gegner minus die eigenen als Punkte, nie weniger als 0.',
    'all-hands': 'Wer gewinnt, bekommt die übrigen Augen aller Hände als Punkte.',
    one: 'Eine gewonnene Runde bringt einen Punkt.',
    'opponents-rounded':
      'Wer gewinnt, bekommt die Augen der Gegner als Punkte, addiert und auf Fünfer gerundet.',
    penalty:
      'Ist jemand fertig oder kann niemand anlegen oder ziehen, bekommen alle ihre übrigen Augen als Strafpunkte.',
    batida: 'Ein Rundensieg zählt 1, oder 2, wenn der letzte Stein ein Pasch ist (Carroça).',
    'doubled-penalty':
      'Ist jemand fertig oder kann niemand anlegen, bekommen alle ihre Augen als Strafpunkte: doppelt mit einem Pasch auf der Hand, doppelt, wenn ein Pasch die Runde beendet hat, und vierfach bei beidem.',
    'point-per-five':
      'Wer gewinnt, bekommt die Augen der Gegner, auf Fünfer gerundet und durch fünf geteilt.',
  },
  doubleBlank: (cost) => `Die Doppel-0 kostet ${cost}.`,
  capicua: (bonus) =>
    `Capicúa: Passt dein letzter Stein an beide Enden und ist kein Pasch, gibt es ${points(bonus)} extra.`,
  passBonus: (bonus) =>
    `Passen nach deinem Stein alle drei anderen, bekommt dein Team ${points(bonus)}, außer die Runde ist gesperrt.`,
  sixLove:
    'Sechs zu null: Sobald jede Seite eine Runde gewonnen hat, beginnt die Zählung von vorn.',
  goal: {
    race,
    exact: (target, most) =>
      `${race(target, most)} Das Ziel musst du genau treffen: Was darüber hinausschießen würde, zählt gar nicht.`,
    'one-round': 'Eine einzige Runde entscheidet das Spiel.',
    lowest: (n) => `Wer nach ${rounds(n)} die wenigsten Punkte hat, gewinnt.`,
    highest: (n) => `Wer nach ${rounds(n)} die meisten Punkte hat, gewinnt.`,
    timed: 'Es gibt kein Punkteziel.',
    'lowest-at-target': (target, most) =>
      `Hat nach einer Runde jemand ${target} oder mehr, oder nach Runde ${most}, gewinnt der niedrigste Stand.`,
    'after-round': (target, most) =>
      `Jede Runde wird zu Ende gespielt. Danach gewinnt die höchste Punktzahl ab ${target}; bei Gleichstand geht es weiter, höchstens ${most} Runden lang.`,
  },
  houseNote: 'Unterstrichen: Hausregeln.',
  chain:
    'Beim ersten Mal legst du nur an deinen Zug an: einen Stein, dann beliebig viele weitere. Ein Pasch am Schluss bringt keinen Extrastein und wird erst bedient, wenn alle dran waren. Alle kommen dran, auch wenn schon jemand fertig ist.',
  ...blockGames.rules,
  entry: (least) =>
    `Solange eine Seite bei null steht, verfällt jede einzelne Wertung unter ${least}, auch die der Runde.`,
  houses: 'Die Punkte werden als Häuser gezeichnet: Ein Strich zählt 5, ein Haus 50.',
  roundPoints: { 2: 'Eine gewonnene Runde bringt zwei Punkte.' },
  withSeats: (seats, changes) => `Bei ${or(seats)} Personen: ${changes}`,
};

export const about: Words['about'] = {
  set: 'Der höchste Pasch',
  target: 'Punkte zum Sieg; 0 für eine Runde',
  rounds: 'Höchstzahl der Runden',
  hand: 'Steine pro Person: eine Zahl oder all',
  teams: 'In zwei Paaren spielen',
  lead: 'Wer zuerst anspielt',
  nextLead: 'Wer spätere Runden anspielt',
  branching: 'Welcher Pasch verzweigt',
  draws: 'Wie oft du ziehst, wenn nichts passt',
  freeDraw: 'Auch ziehen, wenn etwas passt',
  reserve: 'Steine, die im Talon bleiben',
  blockWinner: 'Wer eine gesperrte Runde gewinnt',
  blockTie: 'Was bei Gleichstand entscheidet',
  award: 'Was ein Rundensieg bringt',
  doubleBlank: 'Was die 0-0 auf der Hand kostet',
  capicua: 'Bonus: letzter Stein passt beidseitig',
  passBonus: 'Bonus, wenn alle drei passen',
  sixLove: 'Ein Sieg bei null löscht den Stand',
  chain: 'Zum Auftakt eine ganze Kette legen',
  ...blockGames.about,
  entry: 'Mindestwert der ersten Wertung',
  roundPoints: 'Punkte für einen Rundensieg',
};

export const calls: Words['calls'] = {
  capicua: { term: 'Capicúa', cheer: '¡Capicúa!' },
  chuchazo: { term: 'Chuchazo', cheer: '¡Chuchazo!' },
  key: { term: 'Schlüssel', cheer: 'Schlüssel!' },
  carroca: { term: 'Carroça', cheer: 'Carroça!' },
  laELo: { term: 'Lá-e-lô', cheer: 'Lá-e-lô!' },
  cruzada: { term: 'Cruzada', cheer: 'Cruzada!' },
};

export const passPoints: Words['passPoints'] = {
  passBonus: (name, bonus) => `Alle drei haben gepasst: +${bonus} für ${name}`,
  openingPass: (name, bonus) => `Pase de salida: +${bonus} für ${name}`,
  thirdPassFine: (name, fine) => `Drittes Passen in Folge: ${fine} Strafpunkte für ${name}`,
  allPassFine: (name, fine) => `Alle drei passen: je ${fine} Strafpunkte für ${name}`,
  noDouble: (name, fine) => `Kein Pasch zum Anspiel: ${fine} Strafpunkte für ${name}`,
};

export const houseRules: Words['houseRules'] = {
  leftOut: (rules, why) => `Weggelassen: ${and(rules)}, denn ${why}.`,
  because: {
    'no-draws': 'in diesem Spiel zieht niemand',
    'no-boneyard': (seats) => `bei ${seats} Personen bleibt nichts zum Ziehen`,
    'one-round': 'eine Runde entscheidet dieses Spiel',
    'no-teams': 'dieses Spiel hat keine Paare',
    unused: 'in diesem Spiel bewirkt das nichts',
    'big-hands': 'jede Hand mehr als zehn Steine hat',
  },
  warnings: {
    'no-boneyard': (seats) =>
      `Bei ${seats} Personen bleibt nach dem Verteilen nichts zum Ziehen: Wer nicht kann, passt. Mit kleinerer \`hand\` bleibt etwas übrig.`,
    'wins-at-once': (rule) =>
      `${rule} erreicht allein das Ziel, also gewinnt der erste Bonus die Partie. Wähle weniger oder erhöhe \`target\`.`,
  },
  unknown: (name) => `Die Hausregel „${name}“ gibt es nicht.`,
  likely: (option) => `Meinst du ${option}?`,
  seeList: 'Wähl eine aus der Liste, die `house` beim Tippen zeigt.',
  noValue: (option, values) => `${option} braucht einen Wert: ${or(values)}.`,
  twoValues: (option) => `${option} hat zwei verschiedene Werte. Behalte einen.`,
  ways: {
    add: (house) => `Ergänze ${house}.`,
    without: (house) => `Um ohne das zu spielen, setz ${house}.`,
  },
  dropped: (house) => `Mit dem Spielwechsel entfallen: ${house}.`,
  unplayable: (house) => `Weggelassen, da mit dem Rest nicht spielbar: ${house}.`,
  typed: { yes: 'ja, an, ein', no: 'nein', and: 'und' },
};

export const editor: Words['editor'] = {
  title: (game) => `Hausregeln: ${game}`,
  choose: 'Regel zum Ändern wählen',
  off: 'Aus',
  other: (command) => `Für eine andere Zahl tippe ${command}`,
  usual: 'Wie am Tisch üblich',
  changeToo: 'Das auch ändern',
  reset: 'Alles zurücksetzen',
  hostOnly: (host) => `Ändern kann sie nur der Host, ${host}.`,
  dealt: 'Die Steine sind verteilt, also stehen die Regeln fest.',
};
