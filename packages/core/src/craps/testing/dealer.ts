// A dealer with a printed pay table, who shares no code with the rules. Chips lie in piles named
// such as "place 6" or "field".

const TRUE_ODDS = { 4: [2, 1], 5: [3, 2], 6: [6, 5], 8: [6, 5], 9: [3, 2], 10: [2, 1] };
const PLACE = { 4: [9, 5], 5: [7, 5], 6: [7, 6], 8: [7, 6], 9: [7, 5], 10: [9, 5] };
const TIMES = { 4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3 };

export const pileOf = ({ bet, number }) => (number ? `${bet} ${number}` : bet);

export class Dealer {
  point = 0;
  piles = {};

  constructor(public chips) {}

  on(pile) {
    return this.piles[pile] ?? 0;
  }

  set(pile, amount) {
    this.chips += this.on(pile) - amount;
    if (amount) this.piles[pile] = amount;
    else delete this.piles[pile];
  }

  takes(bet, number, amount) {
    const now = this.on(pileOf({ bet, number }));
    const taken = (flat, point) =>
      amount <= flat * TIMES[point] && amount % TRUE_ODDS[point][1] === 0;
    const laid = (flat, point) => amount <= flat * 6 && amount % TRUE_ODDS[point][0] === 0;
    if (amount === now || amount > now + this.chips) return false;
    switch (bet) {
      case 'pass':
        return !this.point && !this.on('dontPass');
      case 'dontPass':
        return this.point ? amount < now : !this.on('pass');
      case 'odds':
        if (!this.point) return false;
        return taken(this.on('pass'), this.point) || laid(this.on('dontPass'), this.point);
      case 'come':
        return !number && this.point > 0;
      case 'dontCome':
        return number ? amount < now : this.point > 0;
      case 'comeOdds':
        return taken(this.on(`come ${number}`), number);
      case 'dontComeOdds':
        return laid(this.on(`dontCome ${number}`), number);
      case 'place':
        return amount % PLACE[number][1] === 0;
      default:
        return true;
    }
  }

  bet({ bet, number, amount }) {
    if (!this.takes(bet, number, amount)) return false;
    this.set(pileOf({ bet, number }), amount);
    const odds = { dontPass: 'odds', dontCome: `dontComeOdds ${number}` }[bet];
    if (odds) this.set(odds, Math.min(this.on(odds), amount * 6));
    return true;
  }

  /** Gives what became of each pile that the throw touched, as `[outcome, gain]`. */
  roll([first, second]) {
    const total = first + second;
    const calls = {};
    const end = (pile, outcome, [to, per]) => {
      if (!this.on(pile)) return;
      calls[pile] = [outcome, (this.on(pile) * to) / per];
      this.chips += calls[pile][1];
      this.set(pile, 0);
    };
    const pay = (pile, odds = [1, 1]) => end(pile, 'won', odds);
    const take = (pile) => end(pile, 'lost', [-1, 1]);
    const firstThrow = (right, wrong) => {
      if (total === 7 || total === 11) pay(right);
      if (total === 7 || total === 11) take(wrong);
      if (total === 2 || total === 3 || total === 12) take(right);
      if (total === 2 || total === 3) pay(wrong);
      if (total === 12) end(wrong, 'pushed', [0, 1]);
    };

    if (total >= 5 && total <= 8) take('field');
    else pay('field', [total === 2 || total === 12 ? 2 : 1, 1]);
    if (total === 7) pay('anySeven', [4, 1]);
    else take('anySeven');
    if (total === 2 || total === 3 || total === 12) pay('anyCraps', [7, 1]);
    else take('anyCraps');

    for (const number of [4, 5, 6, 8, 9, 10]) {
      if (total !== 7 && total !== number) continue;
      if (!this.point) end(`comeOdds ${number}`, 'returned', [0, 1]);
      if (total === 7) {
        take(`come ${number}`);
        take(`comeOdds ${number}`);
        pay(`dontCome ${number}`);
        pay(`dontComeOdds ${number}`, [...TRUE_ODDS[number]].reverse());
        if (this.point) take(`place ${number}`);
      } else {
        pay(`come ${number}`);
        pay(`comeOdds ${number}`, TRUE_ODDS[number]);
        take(`dontCome ${number}`);
        take(`dontComeOdds ${number}`);
        if (this.point) pay(`place ${number}`, PLACE[number]);
        if (this.point && first === second) pay(`hard ${number}`, [number % 6 === 4 ? 7 : 9, 1]);
      }
      if (this.point) take(`hard ${number}`);
    }

    firstThrow('come', 'dontCome');
    for (const pile of ['come', 'dontCome']) {
      if (!this.on(pile)) continue;
      this.set(`${pile} ${total}`, this.on(pile));
      end(pile, 'moved', [0, 1]);
    }

    if (!this.point) {
      firstThrow('pass', 'dontPass');
      if (total in TIMES) this.point = total;
    } else if (total === this.point) {
      if (this.on('pass')) pay('odds', TRUE_ODDS[total]);
      pay('pass');
      take('odds');
      take('dontPass');
      this.point = 0;
    } else if (total === 7) {
      if (this.on('dontPass')) pay('odds', [...TRUE_ODDS[this.point]].reverse());
      pay('dontPass');
      take('odds');
      take('pass');
      this.point = 0;
    }
    return calls;
  }
}
