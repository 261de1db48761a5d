package org.tonguetip.host;

import android.content.Context;
import android.graphics.Canvas;
import android.graphics.RectF;
import android.os.Build;
import android.view.View;
import android.view.WindowInsets;
import android.widget.LinearLayout;
import java.util.List;

/** The whole keyboard: three suggestions above the keys. */
final class KeyboardView extends LinearLayout {
  interface Listener {
    void onPress(Key key);

    void onHoldSpace();

    void onPick(Suggestion suggestion);

    void onForget(Suggestion suggestion);
  }

  /** A tap picks the suggestion, and holding it forgets it. */
  private final class Slot extends View implements OnClickListener, OnLongClickListener {
    private final boolean isBest;
    private Suggestion suggestion;

    Slot(Context context, boolean isBest) {
      super(context);
      this.isBest = isBest;
      setOnClickListener(this);
      setOnLongClickListener(this);
    }

    void show(Suggestion shown) {
      suggestion = shown;
      setVisibility(shown == null ? INVISIBLE : VISIBLE);
      setContentDescription(shown == null ? null : shown.label());
      invalidate();
    }

    @Override
    public void onClick(View view) {
      if (suggestion != null) {
        listener.onPick(suggestion);
      }
    }

    @Override
    public boolean onLongClick(View view) {
      if (suggestion != null) {
        listener.onForget(suggestion);
      }
      return true;
    }

    @Override
    protected void onDraw(Canvas canvas) {
      // The mark keeps a partial word's dots at its end in right-to-left text.
      String label = suggestion == null ? "" : suggestion.label() + (rightToLeft ? "\u200f" : "");
      RectF box = new RectF(0, 0, getWidth(), getHeight());
      if (suggestion == null || suggestion.known) {
        painter.label(canvas, box, label, 18, isBest ? painter.accent : painter.ink);
      } else {
        painter.madeUp(canvas, box, label, 18);
      }
    }
  }

  final KeysView keys;
  private final Slot[] slots = new Slot[Predictor.SHOWN];
  private final Painter painter;
  private final Listener listener;
  private final boolean rightToLeft;

  KeyboardView(Context context, Layout layout, Listener listener) {
    super(context);
    this.listener = listener;
    painter = new Painter(context);
    rightToLeft = layout.orthography.rightToLeft;
    setOrientation(VERTICAL);
    setBackgroundColor(painter.tray);
    setClipChildren(false); // a long press draws over the suggestions
    setLayoutDirection(LAYOUT_DIRECTION_LTR); // the language decides, not the phone
    setPadding(painter.dp(3), 0, painter.dp(3), painter.dp(6));
    LinearLayout bar = new LinearLayout(context);
    for (int i = 0; i < slots.length; i++) {
      slots[i] = new Slot(context, i == 0);
      slots[i].show(null);
      bar.addView(slots[i], rightToLeft ? 0 : i, new LayoutParams(0, LayoutParams.MATCH_PARENT, 1));
    }
    int screen = getResources().getDisplayMetrics().heightPixels;
    float rows = Math.max(layout.pages.get("letters").size(), 4.4f);
    keys = new KeysView(context, layout, painter, listener);
    addView(bar, LayoutParams.MATCH_PARENT, Math.min(painter.dp(46), screen / 10));
    addView(keys, LayoutParams.MATCH_PARENT, Math.min(painter.dp(rows * 52), screen / 2));
  }

  void show(List<Suggestion> suggestions) {
    for (int i = 0; i < slots.length; i++) {
      slots[i].show(i < suggestions.size() ? suggestions.get(i) : null);
    }
  }

  /** From Android 15 the keyboard is drawn under the navigation bar, and must keep clear of it. */
  @Override
  public WindowInsets onApplyWindowInsets(WindowInsets insets) {
    if (Build.VERSION.SDK_INT >= 35) {
      setPadding(
          painter.dp(3) + insets.getSystemWindowInsetLeft(),
          0,
          painter.dp(3) + insets.getSystemWindowInsetRight(),
          painter.dp(6) + insets.getSystemWindowInsetBottom());
    }
    return insets;
  }
}
