import type { Words } from '../en/index.ts';
import { agree, and, or, pips, tiles } from './grammar.ts';

export const play: Words['play'] = {
  round: (n) => `Ronde ${n}`,
  roundOf: (n, total) => `Ronde ${n} van ${total}`,
  lead: {
    lot: (name, drawn) =>
      `${name} trok de hoogste steen (${pips(drawn)}), legde hem terug en begint.`,
    highestDouble: (name) => `${name} heeft de hoogste dubbele en begint.`,
    drawnFor: (name) =>
      `Niemand had de openingsdubbele, dus is er om de beurt gekocht tot ${name} hem vond.`,
    redealt: 'Niemand had een dubbele, dus er is opnieuw gedeeld.',
    other: (name) => `${name} begint.`,
    misdealt: 'Iemand had te veel dubbele, dus er is opnieuw gedeeld.',
  },
  cut: (word) => `Geschud met ‘${word}’.`,
  laid: (name, tile) => `${name} legt ${tile}`,
  onTrain: (owner) => `aan de trein van ${owner}`,
  onOwnTrain: 'aan de eigen trein',
  onMexicanTrain: 'aan de Mexicaanse trein',
  closedTrains: (tile, owners) =>
    `${tile} kan daar niet: de ${agree(owners.length, 'trein', 'treinen')} van ${and(owners)} ${agree(owners.length, 'is', 'zijn')} dicht. Een trein gaat open voor anderen als de eigenaar past.`,
  ends: (sum) => `som ${sum}`,
  bust: 'te veel, telt niet',
  drew: (name, n) => `${name} koopt ${tiles(n)}`,
  passed: (name, numbers) =>
    numbers.length > 0 ? `${name} past op ${and(numbers)}` : `${name} past`,
  drewTiles: (name, drawn) => `${name} koopt ${and(drawn)}`,
  timedOut: (name) => `De tijd was om, dus er is een zet gedaan voor ${name}.`,
  toPlay: (name) => `${name} is aan de beurt`,
  yourTurn: 'Jouw beurt',
  mustDraw: 'Niets past: kopen',
  again: 'Na een dubbele volgt nog een steen.',
  cover: (doubles) => `Eerst moet ${or(doubles)} worden afgedekt.`,
  foot: (double, toes) => `${double} heeft eerst nog ${tiles(toes)} nodig.`,
  awaitDouble: (number) => `De ronde opent met dubbel ${number}.`,
  openTrains: (names) => `Open ${agree(names.length, 'trein', 'treinen')}: ${and(names)}.`,
  layIt: (tile) => `${tile} leggen?`,
  where: (tile) => `Waar leg je ${tile}?`,
  on: (end) => `Aan ${end}`,
  yourTrain: 'jouw trein',
  mexicanTrain: 'Mexicaanse trein',
  emptyBoard: 'Wachten op de eerste steen',
  boneyard: 'Pot',
  endsSum: (sum) => `Som ${sum}`,
  lacks: (permissions) =>
    `Ik mis hier ${and(permissions)}, dus deze tafel kan achterlopen. \`/domino board\` werkt hem bij.`,
  stakes: (raise) => `Na het gelijkspel telt deze ronde ${raise}.`,
  ownTrainOnly: 'De eerste beurt blijft op de eigen trein.',
  timeEnds: (when) => `Tijdslimiet: ${when}`,
  timeIsUp: 'De tijd is om: dit is de laatste ronde, tenzij het bovenaan gelijk staat.',
  levelAtTime: 'De tijd is om, maar het staat bovenaan gelijk, dus we spelen door.',
  wild: 'matador',
  leaves: (number) => `${number} naar buiten`,
  needs: (numbers) => `Voor 7: een steen met ${or(numbers)}, of een matador.`,
  needsWild: 'Aan blank past alleen een matador.',
  voidBonus: (name) => `Geen bonus voor ${name}, want daarmee zou het doel gehaald zijn`,
  locked: (numbers) => `Eerst moet de dubbele komen: ${and(numbers)}.`,
  leadDouble: 'Er wordt met een dubbele geopend.',
};

export const passes: Words['passes'] = {
  chain: {
    button: 'Beurt afronden',
    prompt: 'Leg er zoveel bij als je wilt, of rond je beurt af.',
    told: (name) => `${name} rondt de beurt af`,
    move: 'stoppen',
  },
  nextLead: {
    button: 'Maat begint',
    prompt: 'Open met een steen, of laat je maat beginnen.',
    told: (name) => `${name} laat de maat beginnen`,
    move: 'de maat laten beginnen',
  },
};

export const scoreCalls: Words['scoreCalls'] = {
  entry: 'te weinig om te openen',
  doubleHeader: 'gelijke uiteinden',
  tripleHeader: 'gelijk met een dubbele',
};
