package dev.shardfuzz.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Copies of immutable lists with one change. */
public final class Lists {
  private Lists() {}

  public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
    List<T> both = new ArrayList<>(first.size() + second.size());
    both.addAll(first);
    both.addAll(second);
    return Collections.unmodifiableList(both);
  }

  public static <T> List<T> append(List<? extends T> list, T element) {
    return concat(list, List.of(element));
  }

  public static <T> List<T> without(List<T> list, int index) {
    return concat(list.subList(0, index), list.subList(index + 1, list.size()));
  }

  public static <T> List<T> with(List<? extends T> list, int index, T element) {
    List<T> copy = new ArrayList<>(list);
    copy.set(index, element);
    return List.copyOf(copy);
  }

  public static <T, R> List<R> map(List<? extends T> list, Function<T, R> mapper) {
    List<R> mapped = new ArrayList<>(list.size());
    for (T element : list) {
      mapped.add(mapper.apply(element));
    }
    return Collections.unmodifiableList(mapped);
  }

  public static <T> List<T> filter(List<T> list, Predicate<T> kept) {
    List<T> filtered = new ArrayList<>(list.size());
    for (T element : list) {
      if (kept.test(element)) {
        filtered.add(element);
      }
    }
    return Collections.unmodifiableList(filtered);
  }
}
