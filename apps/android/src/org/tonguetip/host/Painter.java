package org.tonguetip.host;

import android.content.Context;
import android.content.res.Configuration;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Path;
import android.graphics.RectF;
import org.json.JSONArray;

/** The look of a key, in the web keyboard's light and dark colours. */
final class Painter {
  final int ink;
  final int faint;
  final int tray;
  final int cap;
  final int special;
  final int accent;
  final int onAccent;
  private final int accentCap;
  private final float density;
  private final Paint paint = new Paint(Paint.ANTI_ALIAS_FLAG);

  Painter(Context context) {
    int mode = context.getResources().getConfiguration().uiMode & Configuration.UI_MODE_NIGHT_MASK;
    boolean dark = mode == Configuration.UI_MODE_NIGHT_YES;
    ink = dark ? 0xffecedf5 : 0xff1a1c22;
    faint = dark ? 0xffa3a8bb : 0xff5a6072;
    tray = dark ? 0xff1c1d26 : 0xffeceef6;
    cap = dark ? 0xff363845 : 0xffffffff;
    special = dark ? 0xff292b38 : 0xffd8dcee;
    accentCap = dark ? 0xff38356a : 0xffe2e0ff;
    accent = dark ? 0xffbdb8ff : 0xff4f46d8;
    onAccent = dark ? 0xff1d1760 : 0xffffffff;
    density = context.getResources().getDisplayMetrics().density;
    paint.setTextAlign(Paint.Align.CENTER);
    paint.setStrokeCap(Paint.Cap.ROUND);
    paint.setStrokeJoin(Paint.Join.ROUND);
  }

  int dp(float size) {
    return Math.round(size * density);
  }

  /** A label takes the place of the key's icon. */
  void key(Canvas canvas, RectF place, Key key, String label, boolean isLit, boolean isDown) {
    RectF box = new RectF(place);
    box.inset(dp(2.5f), box.height() * 0.075f);
    boolean isSpecial = key.turnsPage() || key.is("erase");
    int plain = isSpecial ? special : key.is("accent") ? accentCap : cap;
    int radius = key.is("enter") ? dp(22) : dp(8);
    slab(canvas, box, radius, isDown ? faint & 0x66ffffff : isLit ? accent : plain);
    int colour = isLit ? onAccent : key.is("space") ? faint : ink;
    if (label.isEmpty()) {
      icon(canvas, box, key.icon, colour);
    } else {
      boolean isSmall = key.is("page") || key.is("space") || key.is("enter");
      label(canvas, box, label, isSmall ? 14 : key.is("accent") ? 26 : 22, colour);
    }
    if (!key.more.isEmpty()) {
      paint.setColor(faint & 0x8cffffff);
      canvas.drawCircle(box.right - dp(5), box.top + dp(5), dp(1.5f), paint);
    }
  }

  void slab(Canvas canvas, RectF box, float radius, int colour) {
    paint.setColor(0x26000000);
    canvas.drawRoundRect(
        box.left, box.top + dp(1), box.right, box.bottom + dp(1), radius, radius, paint);
    paint.setColor(colour);
    canvas.drawRoundRect(box, radius, radius, paint);
  }

  /** Centred, and smaller where it would not fit. */
  void label(Canvas canvas, RectF box, String text, float size, int colour) {
    paint.setColor(colour);
    paint.setTextSize(Math.min(dp(size), box.height() * 0.65f));
    paint.setTextSize(
        paint.getTextSize() * Math.min(1, (box.width() - dp(4)) / paint.measureText(text)));
    canvas.drawText(
        text, box.centerX(), box.centerY() - (paint.ascent() + paint.descent()) / 2, paint);
  }

  /** A faint label over a dotted line, which is clear of accents below a letter. */
  void madeUp(Canvas canvas, RectF box, String text, float size) {
    label(canvas, box, text, size, faint);
    float half = paint.measureText(text) / 2;
    float y = Math.min(box.centerY() + paint.getTextSize() * 0.8f, box.bottom - dp(1));
    for (float x = box.centerX() - half + dp(1); x < box.centerX() + half; x += dp(4)) {
      canvas.drawCircle(x, y, dp(1), paint);
    }
  }

  private void icon(Canvas canvas, RectF box, JSONArray lines, int colour) {
    float unit = Math.min(density, box.width() / 28);
    Path path = new Path();
    for (int i = 0; i < lines.length(); i++) {
      JSONArray points = lines.optJSONArray(i);
      for (int j = 0; j < points.length(); j += 2) {
        float x = box.centerX() + ((float) points.optDouble(j) - 12) * unit;
        float y = box.centerY() + ((float) points.optDouble(j + 1) - 12) * unit;
        if (j == 0) {
          path.moveTo(x, y);
        } else {
          path.lineTo(x, y);
        }
      }
    }
    paint.setColor(colour);
    paint.setStyle(Paint.Style.STROKE);
    paint.setStrokeWidth(1.8f * unit);
    canvas.drawPath(path, paint);
    paint.setStyle(Paint.Style.FILL);
  }
}
