package org.tonguetip.host;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.DialogInterface;
import android.content.Intent;
import android.content.res.ColorStateList;
import android.net.Uri;
import android.os.Bundle;
import android.provider.Settings;
import android.text.InputType;
import android.view.View;
import android.view.inputmethod.InputMethodInfo;
import android.view.inputmethod.InputMethodManager;
import android.widget.Button;
import android.widget.EditText;
import android.widget.LinearLayout;
import android.widget.ScrollView;
import android.widget.Switch;
import android.widget.TextView;
import android.widget.Toast;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The first screen: turn the keyboard on, try it, and review the sentences of volunteer mode. */
public final class SetupActivity extends Activity implements View.OnClickListener {
  private KeyboardApp app;
  private Painter painter;
  private LinearLayout column;

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    app = (KeyboardApp) getApplication();
    painter = new Painter(this);
    column = new LinearLayout(this);
    column.setOrientation(LinearLayout.VERTICAL);
    column.setPadding(painter.dp(20), painter.dp(16), painter.dp(20), painter.dp(16));
    add(new TextView(this), "title").setTextSize(26);
    add(new TextView(this), "private");
    button("enable", true);
    button("choose", true);
    EditText box = add(new EditText(this), "");
    box.setId(android.R.id.edit); // so that its text outlives a turn of the phone
    box.setHint(text("try"));
    box.setTextSize(20);
    box.setInputType(
        InputType.TYPE_CLASS_TEXT
            | InputType.TYPE_TEXT_FLAG_MULTI_LINE
            | InputType.TYPE_TEXT_FLAG_CAP_SENTENCES);
    add(new TextView(this), "tips");
    button("forget_all", false);
    add(new Switch(this), "volunteer").setOnClickListener(this);
    add(new TextView(this), "volunteer_about").setTextColor(painter.faint);
    button("kept", false);
    add(new TextView(this), "").setText(app.layout.credit);
    button("text_terms", false);
    button("software_licences", false);
    ScrollView scroll = new ScrollView(this);
    scroll.setFitsSystemWindows(true);
    scroll.addView(column);
    setContentView(scroll);
    refresh();
  }

  /** The keyboard picker is a dialog of the system's, so only the focus tells that it closed. */
  @Override
  public void onWindowFocusChanged(boolean hasFocus) {
    refresh();
  }

  @Override
  public void onClick(View view) {
    Object key = view.getTag();
    if (key.equals("enable")) {
      startActivity(new Intent(Settings.ACTION_INPUT_METHOD_SETTINGS));
    } else if (key.equals("choose")) {
      getSystemService(InputMethodManager.class).showInputMethodPicker();
    } else if (key.equals("forget_all")) {
      app.engine.forget(null);
      Toast.makeText(this, text("forgotten"), Toast.LENGTH_SHORT).show();
    } else if (key.equals("kept")) {
      new Review().open();
    } else if (key.equals("text_terms")) {
      showNotice("TEXT-TERMS.txt");
    } else if (key.equals("software_licences")) {
      showNotice("SOFTWARE-LICENCES.txt");
    } else {
      try {
        app.volunteer.turn(((Switch) view).isChecked());
      } catch (IOException error) {
        report(error);
      }
      refresh();
    }
  }

  private void showNotice(String asset) {
    try {
      String notice = new String(Json.bytes(getAssets().open(asset)), StandardCharsets.UTF_8);
      // The file is wrapped for a wide screen, so let the dialog wrap each paragraph afresh.
      String paragraphs = notice.replaceAll("(?<=\\S)\\n *(?=\\S)", " ");
      new AlertDialog.Builder(this)
          .setMessage(paragraphs)
          .setPositiveButton(text("close"), null)
          .show();
    } catch (IOException error) {
      report(error);
    }
  }

  /** Every kept sentence. The only way to share them is from here, with them in sight. */
  private final class Review
      implements DialogInterface.OnClickListener, DialogInterface.OnMultiChoiceClickListener {
    private final List<String> sentences = app.volunteer.sentences();
    private final List<String> ticked = new ArrayList<>();

    void open() {
      Collections.reverse(sentences);
      new AlertDialog.Builder(SetupActivity.this)
          .setTitle(text("review"))
          .setMultiChoiceItems(sentences.toArray(new String[0]), null, this)
          .setNeutralButton(text("delete_all"), this)
          .setNegativeButton(text("delete"), this)
          .setPositiveButton(text("share"), this)
          .show();
    }

    @Override
    public void onClick(DialogInterface dialog, int i, boolean isTicked) {
      if (isTicked) {
        ticked.add(sentences.get(i));
      } else {
        ticked.remove(sentences.get(i));
      }
    }

    @Override
    public void onClick(DialogInterface dialog, int button) {
      try {
        // Sharing deletes the ticked ones too: they were marked as not to be sent.
        app.volunteer.delete(button == DialogInterface.BUTTON_NEUTRAL ? sentences : ticked);
        if (button == DialogInterface.BUTTON_POSITIVE) {
          share();
        }
      } catch (IOException error) {
        report(error);
      }
      refresh();
    }
  }

  private void share() throws IOException {
    app.volunteer.share();
    Uri file = Uri.parse("content://" + getPackageName() + ".sentences/sentences.txt");
    Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain");
    send.putExtra(Intent.EXTRA_STREAM, file).addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
    startActivity(Intent.createChooser(send, text("share")));
  }

  private void refresh() {
    boolean isEnabled = false;
    for (InputMethodInfo each :
        getSystemService(InputMethodManager.class).getEnabledInputMethodList()) {
      isEnabled |= each.getPackageName().equals(getPackageName());
    }
    String current =
        Settings.Secure.getString(getContentResolver(), Settings.Secure.DEFAULT_INPUT_METHOD);
    boolean isChosen = current != null && current.startsWith(getPackageName() + "/");
    int kept = app.volunteer.sentences().size();
    set("enable", (isEnabled ? "✓  " : "1.  ") + text("enable"), !isEnabled);
    set("choose", (isChosen ? "✓  " : "2.  ") + text("choose"), isEnabled && !isChosen);
    set("kept", text("kept").replace("{count}", String.valueOf(kept)), kept > 0);
    ((Switch) column.findViewWithTag("volunteer")).setChecked(app.volunteer.isOn());
  }

  private void set(String key, String label, boolean isEnabled) {
    TextView view = (TextView) column.findViewWithTag(key);
    view.setText(label);
    view.setEnabled(isEnabled);
    view.setAlpha(isEnabled ? 1 : 0.45f);
  }

  private void report(IOException error) {
    Toast.makeText(this, error.getMessage(), Toast.LENGTH_LONG).show();
  }

  private void button(String key, boolean isMain) {
    Button button = add(new Button(this), key);
    button.setAllCaps(false);
    button.setBackgroundTintList(ColorStateList.valueOf(isMain ? painter.accent : painter.special));
    button.setTextColor(isMain ? painter.onAccent : painter.ink);
    button.setOnClickListener(this);
  }

  private <Kind extends TextView> Kind add(Kind view, String key) {
    LinearLayout.LayoutParams place =
        new LinearLayout.LayoutParams(
            LinearLayout.LayoutParams.MATCH_PARENT, LinearLayout.LayoutParams.WRAP_CONTENT);
    place.topMargin = painter.dp(10);
    view.setTag(key);
    view.setText(text(key));
    view.setTextSize(16);
    view.setTextColor(painter.ink);
    column.addView(view, place);
    return view;
  }

  private String text(String key) {
    return app.layout.texts.get(key);
  }
}
