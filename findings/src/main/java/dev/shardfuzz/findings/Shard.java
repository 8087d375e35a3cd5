package dev.shardfuzz.findings;

/** One machine's part of a seed: every {@code count}th case. Shards count from 1. */
public record Shard(int number, int count) {
  public static final Shard WHOLE = new Shard(1, 1);

  public Shard {
    if (number < 1 || number > count) {
      throw new BadInput("a shard is I/N, with I from 1 to N, not " + number + "/" + count);
    }
  }

  /** The index of this shard's case at that position, counted from 0. */
  public long index(long position) {
    return position * count + number - 1;
  }

  /** How many of the indexes below {@code cases} are this shard's. */
  public long shareOf(long cases) {
    return cases / count + (number <= cases % count ? 1 : 0);
  }

  @Override
  public String toString() {
    return number + "/" + count;
  }
}
