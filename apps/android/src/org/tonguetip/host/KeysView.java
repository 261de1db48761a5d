package org.tonguetip.host;

import android.content.Context;
import android.graphics.Canvas;
import android.graphics.RectF;
import android.view.HapticFeedbackConstants;
import android.view.MotionEvent;
import android.view.View;
import android.widget.LinearLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * A page of keys. Each key is a view, for screen readers, but touches are handled here, so that a
 * finger stays down while the page turns under it.
 */
final class KeysView extends LinearLayout implements Runnable {
  static final int HOLD_MS = 380;
  private static final int REPEAT_MS = 55;

  private final class Cap extends View implements OnClickListener {
    final Key key;

    Cap(Context context, Key key) {
      super(context);
      this.key = key;
      setOnClickListener(this);
    }

    String label() {
      boolean acts = key.is("enter") && !field.actionName.isEmpty();
      return acts ? layout.texts.get(field.actionName) : key.label;
    }

    RectF place() {
      View row = (View) getParent();
      return new RectF(getLeft(), row.getTop(), getRight(), row.getBottom());
    }

    @Override
    public void onClick(View view) {
      listener.onPress(key);
    }

    @Override
    protected void onDraw(Canvas canvas) {
      boolean isLit = key.lit || key.is("enter") || key.is("accent") && pending.contains(key.text);
      painter.key(
          canvas, new RectF(0, 0, getWidth(), getHeight()), key, label(), isLit, this == held);
    }
  }

  private final Layout layout;
  private final Painter painter;
  private final KeyboardView.Listener listener;
  private final List<Cap> caps = new ArrayList<>();
  private String page = "";
  private String pending = "";
  private Field field;
  private Cap held;
  private Popup popup;
  private int finger;

  KeysView(Context context, Layout layout, Painter painter, KeyboardView.Listener listener) {
    super(context);
    this.layout = layout;
    this.painter = painter;
    this.listener = listener;
    setOrientation(VERTICAL);
  }

  void show(String newPage, String newPending, Field newField) {
    if (page.equals(newPage) && pending.equals(newPending) && field == newField) {
      return;
    }
    page = newPage;
    pending = newPending;
    field = newField;
    removeAllViews();
    caps.clear();
    for (List<Key> keys : layout.pages.get(page)) {
      LinearLayout row = new LinearLayout(getContext());
      for (Key key : keys) {
        View view = key.is("gap") ? new View(getContext()) : cap(key);
        row.addView(view, new LayoutParams(0, LayoutParams.MATCH_PARENT, key.width));
      }
      addView(row, new LayoutParams(LayoutParams.MATCH_PARENT, 0, 1));
    }
    // A second thumb may be landing now, before the next frame has placed the new keys.
    measure(
        MeasureSpec.makeMeasureSpec(getWidth(), MeasureSpec.EXACTLY),
        MeasureSpec.makeMeasureSpec(getHeight(), MeasureSpec.EXACTLY));
    onLayout(false, getLeft(), getTop(), getRight(), getBottom());
  }

  private Cap cap(Key key) {
    Cap cap = new Cap(getContext(), key);
    cap.setContentDescription(key.is("enter") && !cap.label().isEmpty() ? cap.label() : key.spoken);
    cap.setSelected(key.lit || key.is("accent") && pending.contains(key.text));
    caps.add(cap);
    return cap;
  }

  @Override
  public boolean dispatchTouchEvent(MotionEvent event) {
    int action = event.getActionMasked();
    int index = event.getActionIndex();
    if (action == MotionEvent.ACTION_DOWN || action == MotionEvent.ACTION_POINTER_DOWN) {
      lift(true); // a second thumb ends the first one's press, which keeps their order
      finger = event.getPointerId(index);
      down(event.getX(index), event.getY(index));
    } else if (action == MotionEvent.ACTION_MOVE) {
      index = event.findPointerIndex(finger);
      if (popup != null && index >= 0) {
        popup.aim(event.getX(index), event.getY(index));
        redraw();
      }
    } else if (action == MotionEvent.ACTION_CANCEL || event.getPointerId(index) == finger) {
      lift(action != MotionEvent.ACTION_CANCEL);
    }
    return true;
  }

  private void down(float x, float y) {
    for (Cap cap : caps) {
      if (held == null || Popup.distance(cap.place(), x, y) < Popup.distance(held.place(), x, y)) {
        held = cap;
      }
    }
    if (held == null) {
      return;
    }
    performHapticFeedback(HapticFeedbackConstants.KEYBOARD_TAP);
    redraw();
    postDelayed(this, HOLD_MS);
    if (held.key.is("erase")) {
      listener.onPress(held.key);
    }
  }

  /** The key has been held. */
  @Override
  public void run() {
    if (held.key.is("erase")) {
      postDelayed(this, REPEAT_MS);
      listener.onPress(held.key);
    } else if (held.key.is("space")) {
      lift(false);
      listener.onHoldSpace();
    } else if (!held.key.more.isEmpty()) {
      popup =
          new Popup(held.key.more, held.place(), new RectF(0, -getTop(), getWidth(), getHeight()));
      redraw();
    }
  }

  void lift(boolean presses) {
    if (held == null) {
      return;
    }
    Key key = popup == null ? held.key : popup.choice();
    removeCallbacks(this);
    redraw();
    held = null;
    popup = null;
    if (presses && !key.is("erase")) {
      listener.onPress(key);
    }
  }

  private void redraw() {
    held.invalidate();
    invalidate();
    ((View) getParent()).invalidate();
  }

  @Override
  protected void dispatchDraw(Canvas canvas) {
    super.dispatchDraw(canvas);
    if (popup != null) {
      popup.draw(canvas, painter);
    } else if (held != null && held.key.is("text") && !field.isPassword) {
      // The letter rises above the thumb that hides it.
      RectF above = held.place();
      above.offset(0, -Math.min(above.height(), above.top + getTop()));
      above.inset(-painter.dp(3), 0);
      painter.slab(canvas, above, painter.dp(12), painter.special);
      painter.label(canvas, above, held.key.label, 30, painter.ink);
    }
  }
}
