package org.tonguetip.host;

import android.inputmethodservice.InputMethodService;
import android.os.Handler;
import android.os.Looper;
import android.view.KeyEvent;
import android.view.View;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import android.view.inputmethod.InputMethodManager;
import android.widget.Toast;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;

/** The input method: carries the typist's edits to the field, and follows the field's cursor. */
public class KeyboardService extends InputMethodService implements KeyboardView.Listener {
  private final Handler main = new Handler(Looper.getMainLooper());

  /** Where our own edits will leave the cursor. The field reports them later, as it does a tap. */
  private final Queue<Integer> expected = new ArrayDeque<>();

  private KeyboardApp app;
  private Typist typist;
  private Draft draft;
  private KeyboardView view;
  private Field field = new Field(0, 0);
  private int start;
  private int end;
  private int asked;

  @Override
  public void onCreate() {
    super.onCreate();
    app = (KeyboardApp) getApplication();
    typist = new Typist(app.layout);
    Consumer<String> learner =
        new Consumer<String>() {
          @Override
          public void accept(String sentence) {
            app.engine.learn(sentence);
          }
        };
    draft = new Draft(app.layout.orthography, learner);
  }

  @Override
  public View onCreateInputView() {
    view = new KeyboardView(this, app.layout, this);
    return view;
  }

  @Override
  public boolean onEvaluateFullscreenMode() {
    return false;
  }

  @Override
  public void onStartInput(EditorInfo info, boolean restarting) {
    super.onStartInput(info, restarting);
    Field last = field;
    field = new Field(info.inputType, info.imeOptions);
    typist.capitals = field.capitals;
    // Some apps restart their field at every key, which must not turn the page back.
    if (!restarting || !field.firstPage.equals(last.firstPage)) {
      typist.page = field.firstPage;
    }
    show(new ArrayList<>());
    follow(info.initialSelStart, info.initialSelEnd);
  }

  @Override
  public void onStartInputView(EditorInfo info, boolean restarting) {
    super.onStartInputView(info, restarting);
    refresh(before());
  }

  @Override
  public void onFinishInput() {
    draft.leave();
    super.onFinishInput();
  }

  @Override
  public void onFinishInputView(boolean finishingInput) {
    if (view != null) {
      view.keys.lift(false);
    }
    super.onFinishInputView(finishingInput);
  }

  @Override
  public void onUpdateSelection(
      int oldStart, int oldEnd, int newStart, int newEnd, int wordStart, int wordEnd) {
    super.onUpdateSelection(oldStart, oldEnd, newStart, newEnd, wordStart, wordEnd);
    if (newStart == newEnd && expected.contains(newStart)) {
      while (expected.remove() != newStart) {
        continue;
      }
    } else if (newStart != start || newEnd != end) {
      follow(newStart, newEnd);
    }
  }

  @Override
  public void onPress(Key key) {
    InputConnection connection = getCurrentInputConnection();
    if (connection == null) {
      return;
    }
    String before = before();
    if (key.is("enter") && !field.actionName.isEmpty()) {
      draft.finish();
      connection.performEditorAction(field.action);
    } else if (key.is("erase") && start != end) {
      apply(Edit.NONE, before, 0);
    } else if (key.is("erase") && before.isEmpty() && typist.pending.isEmpty()) {
      sendDownUpKeyEvents(KeyEvent.KEYCODE_DEL); // a terminal, or a row of boxes, shows us no text
    } else {
      Edit edit = typist.press(key, before);
      if (edit.isEmpty()) {
        refresh(before);
      } else {
        apply(edit, before, 0);
      }
    }
  }

  @Override
  public void onPick(Suggestion suggestion) {
    InputConnection connection = getCurrentInputConnection();
    String before = before();
    if (connection == null || !before.endsWith(suggestion.replaces)) {
      return;
    }
    String separator = suggestion.partial ? "" : app.layout.orthography.separator;
    CharSequence after = connection.getTextAfterCursor(separator.length(), 0);
    boolean isSpaced = after != null && separator.contentEquals(after);
    apply(typist.pick(suggestion, before), before, isSpaced ? separator.length() : 0);
  }

  @Override
  public void onForget(Suggestion suggestion) {
    draft.leave(); // or the word would be learned again when its sentence ends
    app.engine.forget(suggestion.word);
    Toast.makeText(this, app.layout.texts.get("forgotten"), Toast.LENGTH_SHORT).show();
    refresh(before());
  }

  @Override
  public void onHoldSpace() {
    getSystemService(InputMethodManager.class).showInputMethodPicker();
  }

  private void follow(int newStart, int newEnd) {
    start = Math.min(newStart, newEnd);
    end = Math.max(newStart, newEnd);
    expected.clear();
    String before = before();
    // A messenger empties its field when a message is sent, and then the last word is whole.
    if (end == 0) {
      draft.finish();
    } else {
      draft.leave();
    }
    typist.moved(before);
    refresh(before);
  }

  private void apply(Edit edit, String before, int ahead) {
    InputConnection connection = getCurrentInputConnection();
    connection.beginBatchEdit();
    if (edit.removed.length() + ahead > 0) {
      connection.deleteSurroundingText(edit.removed.length(), ahead);
    }
    connection.commitText(edit.inserted, 1);
    connection.endBatchEdit();
    start = end = start - edit.removed.length() + edit.inserted.length();
    expected.add(start);
    if (field.predicts) {
      draft.follow(edit, before);
    }
    refresh(edit.appliedTo(before));
  }

  private String before() {
    InputConnection connection = getCurrentInputConnection();
    CharSequence text =
        connection == null ? null : connection.getTextBeforeCursor(2 * Predictor.REACH, 0);
    return text == null ? "" : text.toString();
  }

  private void refresh(String before) {
    int turn = ++asked;
    if (view == null) {
      return;
    }
    view.keys.show(typist.page, typist.pending, field);
    if (!field.predicts || start != end) {
      show(new ArrayList<>());
      return;
    }
    app.engine.suggest(
        before,
        new Consumer<List<Suggestion>>() {
          @Override
          public void accept(List<Suggestion> found) {
            main.post(
                new Runnable() {
                  @Override
                  public void run() {
                    if (turn == asked) {
                      show(found);
                    }
                  }
                });
          }
        });
  }

  private void show(List<Suggestion> suggestions) {
    if (view != null) {
      view.show(suggestions);
    }
  }
}
