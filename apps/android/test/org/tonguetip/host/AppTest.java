package org.tonguetip.host;

import static android.text.InputType.*;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.app.AlertDialog;
import android.content.Intent;
import android.database.Cursor;
import android.graphics.Bitmap;
import android.graphics.Insets;
import android.net.Uri;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowInsets;
import android.view.inputmethod.EditorInfo;
import java.io.File;
import java.io.FileInputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.GraphicsMode;
import org.robolectric.shadows.ShadowAlertDialog;

/** The built APK's assets and manifest on Android 15's own classes, with the real runtime. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = 35, qualifiers = "w390dp-h800dp-xhdpi")
@GraphicsMode(GraphicsMode.Mode.NATIVE)
public class AppTest {
  private static final int PROSE = TYPE_CLASS_TEXT | TYPE_TEXT_FLAG_MULTI_LINE;

  @Test
  public void typesPicksAndComposes() throws Exception {
    Phone phone = new Phone().focus(PROSE | TYPE_TEXT_FLAG_CAP_SENTENCES, 0);
    phone.tap("T", "e", "Space", "w", "h");
    Phone.picture(phone.view, "light");
    phone.find("whānau").performClick();
    phone.settle();
    phone.tap("k", "diaeresis", "u", "acute accent", ".", "Enter");
    phone.find("A").performClick(); // as a screen reader does
    assertEquals("Te whānau kǘ.\nA", phone.text());
  }

  @Test
  public void drawsAMadeUpWordDifferently() throws Exception {
    Phone phone = new Phone().focus(PROSE, 0);
    phone.type("wu bezi");
    Phone.picture(phone.view, "guesses");
    int faint = new Painter(phone.app).faint;
    assertTrue(has(Phone.picture(phone.find("bezikama"), "guess"), faint));
    assertFalse(has(Phone.picture(phone.find("bëzïkönö"), "known"), faint));
  }

  private static boolean has(Bitmap picture, int colour) {
    int width = picture.getWidth();
    return IntStream.range(0, width * picture.getHeight())
        .anyMatch(i -> picture.getPixel(i % width, i / width) == colour);
  }

  @Test
  @Config(qualifiers = "+night")
  public void holdsKeysInTheDark() throws Exception {
    Phone phone = new Phone().focus(PROSE, EditorInfo.IME_ACTION_NONE);
    phone.type("ko te k");
    phone.hold("u", KeysView.HOLD_MS + 20);
    phone.touch(MotionEvent.ACTION_MOVE, "u", -2.2f);
    assertEquals(0xff1c1d26, Phone.picture(phone.view, "dark").getPixel(1, 1));
    phone.lift();
    assertEquals("ko te kǘ", phone.text());
    phone.hold("Backspace", KeysView.HOLD_MS + 130);
    phone.lift();
    assertEquals("ko t", phone.text());
  }

  @Test
  public void followsTheCursorAndSelections() throws Exception {
    Phone phone = new Phone().focus(PROSE, 0);
    phone.type("o aot nui");
    phone.box.setSelection(5);
    phone.settle();
    phone.find("Aotearoa").performClick();
    assertEquals("o Aotearoa nui", phone.text());
    phone.settle();
    phone.box.setSelection(2, 11);
    phone.settle();
    assertEquals(List.of(), phone.suggestions());
    phone.tap("Backspace", "k");
    assertEquals("o knui", phone.text());
  }

  @Test
  public void followsTheKindOfField() throws Exception {
    Phone phone = new Phone().focus(TYPE_CLASS_PHONE, EditorInfo.IME_ACTION_SEARCH);
    List<Integer> actions = new ArrayList<>();
    phone.box.setOnEditorActionListener((view, action, event) -> actions.add(action));
    Phone.picture(phone.view, "numbers");
    phone.tap("+", "6", "4", "Search");
    assertEquals("+64", phone.text());
    assertEquals(List.of(EditorInfo.IME_ACTION_SEARCH), actions);
  }

  @Test
  public void privateFieldsShowAndLearnNothing() throws Exception {
    Phone phone = new Phone();
    phone.app.volunteer.turn(true);
    int[][] fields = {
      {TYPE_CLASS_TEXT | TYPE_TEXT_VARIATION_PASSWORD, 0},
      {TYPE_CLASS_TEXT | TYPE_TEXT_VARIATION_VISIBLE_PASSWORD, 0},
      {TYPE_CLASS_TEXT | TYPE_TEXT_VARIATION_WEB_PASSWORD, 0},
      {PROSE, EditorInfo.IME_FLAG_NO_PERSONALIZED_LEARNING},
    };
    for (int[] field : fields) {
      phone.focus(field[0], field[1]).type("te muna. te wh");
      assertEquals("te muna. te wh", phone.text());
      assertEquals(List.of(), phone.suggestions());
    }
    phone.focus(PROSE, 0);
    assertFalse(phone.suggestions().isEmpty());
    assertEquals(List.of(), phone.app.volunteer.sentences());
    assertFalse(new File(phone.app.getNoBackupFilesDir(), "learned.json").exists());
  }

  @Test
  public void learnsAcrossARestartAndForgets() throws Exception {
    Phone phone = new Phone().focus(PROSE, 0);
    phone.type("ko te Mereana. te Mereana");
    phone.box.setText(""); // as a messenger does when it sends
    phone.settle();
    assertEquals(List.of(), phone.app.volunteer.sentences());
    phone.app.onCreate();
    for (int word = 0; word < 8; word++) {
      phone.settle();
    }
    phone.type("te Mer");
    phone.find("Mereana").performLongClick();
    phone.settle();
    assertFalse(phone.suggestions().contains("Mereana"));
    String saved =
        Files.readString(new File(phone.app.getNoBackupFilesDir(), "learned.json").toPath());
    assertTrue(saved.contains("ko") && !saved.contains("ereana"));
  }

  @Test
  public void predictsOffTheMainThread() throws Exception {
    CompletableFuture<Thread> thread = new CompletableFuture<>();
    new Phone().app.engine.suggest("te ", found -> thread.complete(Thread.currentThread()));
    assertFalse(thread.get() == Thread.currentThread());
  }

  @Test
  public void keepsClearOfTheNavigationBar() {
    Phone phone = new Phone();
    int before = phone.view.getPaddingBottom();
    var bar = Insets.of(0, 0, 0, 96);
    phone.view.dispatchApplyWindowInsets(
        new WindowInsets.Builder().setSystemWindowInsets(bar).build());
    assertEquals(before + 96, phone.view.getPaddingBottom());
  }

  @Test
  public void showsTheTermsOfTheTextApartFromTheLicences() throws Exception {
    Phone phone = new Phone();
    View root = Robolectric.setupActivity(SetupActivity.class).getWindow().getDecorView();
    for (String key : List.of("text_terms", "software_licences")) {
      root.findViewWithTag(key).performClick();
      phone.settle();
      AlertDialog dialog = ShadowAlertDialog.getLatestAlertDialog();
      Phone.picture(dialog.getWindow().getDecorView(), key);
      String shown = shadowOf(dialog).getMessage().toString();
      assertEquals(key.equals("text_terms"), shown.contains("Credit: <b>Us"));
      assertEquals(key.equals("software_licences"), shown.contains("MIT License"));
    }
  }

  @Test
  public void aVolunteerReviewsDeletesAndShares() throws Exception {
    Phone phone = new Phone().focus(PROSE, 0);
    SetupActivity screen = Robolectric.setupActivity(SetupActivity.class);
    View root = screen.getWindow().getDecorView();
    root.findViewWithTag("enable").performClick();
    assertEquals(
        "android.settings.INPUT_METHOD_SETTINGS",
        shadowOf(screen).getNextStartedActivity().getAction());
    root.findViewWithTag("volunteer").performClick();
    phone.type("te whare. he mea muna. ko te iti. ");
    screen.onWindowFocusChanged(true);
    phone.settle();
    Phone.picture(root, "setup");
    root.findViewWithTag("kept").performClick();
    phone.settle();
    AlertDialog review = ShadowAlertDialog.getLatestAlertDialog();
    Phone.picture(review.getWindow().getDecorView(), "review");
    shadowOf(review.getListView()).performItemClick(1);
    review.getButton(AlertDialog.BUTTON_POSITIVE).performClick();
    phone.settle();
    Intent send = shadowOf(screen).getNextStartedActivity().getParcelableExtra(Intent.EXTRA_INTENT);
    Uri file = send.getParcelableExtra(Intent.EXTRA_STREAM);
    try (var opened = screen.getContentResolver().openFileDescriptor(file, "r");
        Cursor about = screen.getContentResolver().query(file, null, null, null, null)) {
      byte[] content = Json.bytes(new FileInputStream(opened.getFileDescriptor()));
      Files.write(new File(System.getProperty("fixtures"), "sentences.txt").toPath(), content);
      assertEquals("te whare.\nko te iti.\n", new String(content));
      assertTrue(about.moveToFirst() && about.getString(0).equals("sentences.txt"));
    }
    root.findViewWithTag("kept").performClick();
    ShadowAlertDialog.getLatestAlertDialog().getButton(AlertDialog.BUTTON_NEUTRAL).performClick();
    phone.settle();
    assertEquals(List.of(), new Volunteer(screen.getNoBackupFilesDir()).sentences());
    assertFalse(phone.app.volunteer.shared.exists());
  }
}
