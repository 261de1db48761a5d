package org.tonguetip.host;

import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.os.Looper;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewGroup;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import android.widget.EditText;
import android.widget.LinearLayout;
import java.io.File;
import java.io.FileOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.robolectric.Robolectric;

/** The keyboard under a real text field. It stands in for the system, which connects the two. */
final class Phone {
  public static class Service extends KeyboardService {
    InputConnection connection;

    @Override
    public InputConnection getCurrentInputConnection() {
      return connection;
    }
  }

  final Service service = Robolectric.setupService(Service.class);
  final KeyboardApp app = (KeyboardApp) service.getApplication();
  final KeyboardView view = (KeyboardView) service.onCreateInputView();
  final EditText box;

  Phone() {
    Activity activity = Robolectric.setupActivity(Activity.class);
    box =
        new EditText(activity) {
          @Override
          protected void onSelectionChanged(int start, int end) {
            removeCallbacks(report);
            post(report);
          }
        };
    LinearLayout screen = new LinearLayout(activity);
    screen.setOrientation(LinearLayout.VERTICAL);
    screen.addView(box);
    screen.addView(view);
    activity.setContentView(screen);
  }

  private final Runnable report = this::report;

  private void report() {
    service.onUpdateSelection(0, 0, box.getSelectionStart(), box.getSelectionEnd(), -1, -1);
  }

  Phone focus(int inputType, int options) throws Exception {
    service.onFinishInput();
    box.setText("");
    box.setInputType(inputType);
    box.setImeOptions(options);
    EditorInfo info = new EditorInfo();
    service.connection = box.onCreateInputConnection(info);
    service.onStartInput(info, false);
    service.onStartInputView(info, false);
    settle();
    return this;
  }

  /** Waits for the engine's thread, whose jobs run in order, and then for the screen. */
  void settle() throws Exception {
    shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(20));
    CountDownLatch done = new CountDownLatch(1);
    app.engine.worker.execute(done::countDown);
    done.await();
    shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(20));
  }

  String text() {
    return box.getText().toString();
  }

  static List<View> named(View root) {
    List<View> found = new ArrayList<>();
    if (root.getContentDescription() != null) {
      found.add(root);
    }
    for (int i = 0; root instanceof ViewGroup group && i < group.getChildCount(); i++) {
      found.addAll(named(group.getChildAt(i)));
    }
    return found;
  }

  List<String> suggestions() {
    return named(view.getChildAt(0)).stream()
        .map(each -> "" + each.getContentDescription())
        .toList();
  }

  View find(String name) {
    return named(view).stream()
        .filter(each -> name.contentEquals(each.getContentDescription()))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no " + name + " beside " + suggestions()));
  }

  void touch(int action, String name, float keysRight) {
    View key =
        named(view.keys).stream()
            .filter(each -> name.contentEquals(each.getContentDescription()))
            .findFirst()
            .get();
    View row = (View) key.getParent();
    float x = key.getLeft() + key.getWidth() * (0.5f + keysRight);
    float y = view.keys.getTop() + row.getTop() + row.getHeight() / 2f;
    assertTrue(view.dispatchTouchEvent(MotionEvent.obtain(0, 0, action, x, y, 0)));
  }

  void hold(String name, int milliseconds) {
    touch(MotionEvent.ACTION_DOWN, name, 0);
    shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(milliseconds));
  }

  void lift() throws Exception {
    view.dispatchTouchEvent(MotionEvent.obtain(0, 0, MotionEvent.ACTION_UP, 0, 0, 0));
    settle();
  }

  void tap(String... names) throws Exception {
    for (String name : names) {
      hold(name, 30);
      lift();
    }
  }

  void type(String text) throws Exception {
    for (String sign : text.split("")) {
      if (Character.isUpperCase(sign.charAt(0))) {
        tap("Shift");
      }
      tap(sign.equals(" ") ? "Space" : sign);
    }
  }

  static Bitmap picture(View view, String name) throws Exception {
    Bitmap bitmap = Bitmap.createBitmap(view.getWidth(), view.getHeight(), Bitmap.Config.ARGB_8888);
    view.draw(new Canvas(bitmap));
    try (var file = new FileOutputStream(new File(System.getProperty("fixtures"), name + ".png"))) {
      bitmap.compress(Bitmap.CompressFormat.PNG, 100, file);
    }
    return bitmap;
  }
}
