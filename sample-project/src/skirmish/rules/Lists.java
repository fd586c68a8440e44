package skirmish.rules;

import java.util.ArrayList;
import java.util.List;

/** A component's lists cannot be changed, so these make new ones. */
final class Lists {
    private Lists() {}

    static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list);
        longer.add(last);
        return longer;
    }

    static <T> List<T> without(List<T> list, int index) {
        List<T> shorter = new ArrayList<>(list);
        shorter.remove(index);
        return shorter;
    }
}
