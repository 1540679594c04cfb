/** The same numbers for the same seed, so that two runs meet the same data and ask the same questions. */
export class Random {
  constructor(private state: number) {}

  /** From 0 up to 1, by a Weyl sequence and MurmurHash3's finaliser. */
  share(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.share() * count);
  }

  /** Zipf's law: the odds of a rank are 1 / (rank + head), so a larger head flattens the first ranks. */
  rank(count: number, head: number): number {
    return Math.floor(head * (1 + count / head) ** this.share() - head);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  favour<Item>(items: readonly Item[], head = 2): Item {
    return items[this.rank(items.length, head)] as Item;
  }
}
