package org.tonguetip.host;

import android.graphics.Canvas;
import android.graphics.RectF;
import java.util.ArrayList;
import java.util.List;

/** The choices of a long press. The first is over the held key, so lifting at once takes it. */
final class Popup {
  private static final int COLUMNS = 8;

  private final List<Key> keys;
  private final List<RectF> places = new ArrayList<>();
  private final RectF frame = new RectF();
  private int chosen;

  /** `room` is all that the keyboard may draw on. */
  Popup(List<Key> keys, RectF held, RectF room) {
    this.keys = keys;
    int columns = Math.min(keys.size(), COLUMNS);
    int rows = (keys.size() + columns - 1) / columns;
    float width = room.width() / (COLUMNS + 1);
    float height = Math.min(held.height(), room.height() / rows);
    boolean growsLeft = held.centerX() > room.centerX();
    float left = growsLeft ? held.right - columns * width : held.left;
    frame.set(0, 0, columns * width, rows * height);
    frame.offsetTo(
        Math.max(room.left, Math.min(left, room.right - frame.width())),
        Math.max(room.top, held.top - frame.height()));
    for (int i = 0; i < keys.size(); i++) {
      float x = frame.left + width * (growsLeft ? columns - 1 - i % columns : i % columns);
      float y = frame.bottom - height * (i / columns + 1);
      places.add(new RectF(x, y, x + width, y + height));
    }
  }

  static double distance(RectF place, float x, float y) {
    return Math.hypot(
        Math.max(Math.max(place.left - x, x - place.right), 0),
        Math.max(Math.max(place.top - y, y - place.bottom), 0));
  }

  void aim(float x, float y) {
    for (int i = 0; i < places.size(); i++) {
      if (distance(places.get(i), x, y) < distance(places.get(chosen), x, y)) {
        chosen = i;
      }
    }
  }

  Key choice() {
    return keys.get(chosen);
  }

  void draw(Canvas canvas, Painter painter) {
    canvas.drawColor(painter.tray & 0xb3ffffff); // the other keys fade
    painter.slab(canvas, frame, painter.dp(12), painter.special);
    for (int i = 0; i < keys.size(); i++) {
      painter.key(canvas, places.get(i), keys.get(i), keys.get(i).label, i == chosen, false);
    }
  }
}
