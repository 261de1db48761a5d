package org.tonguetip.host;

import android.text.InputType;
import android.view.inputmethod.EditorInfo;

/** What a text field asks of the keyboard. */
final class Field {
  /** EditorInfo.IME_FLAG_NO_PERSONALIZED_LEARNING, which apps set on every version of Android. */
  static final int INCOGNITO = 0x1000000;

  // The keys of their texts, by the number of each action.
  private static final String[] ACTIONS = {
    "", "", "go", "search", "send", "next", "done", "previous"
  };

  final String firstPage;
  final boolean isPassword;

  /** Whether anything may be suggested, learned or kept. */
  final boolean predicts;

  final boolean capitals;
  final int action;

  /** Empty where the enter key only ends a line. */
  final String actionName;

  Field(int inputType, int options) {
    int kind = inputType & InputType.TYPE_MASK_CLASS;
    int variation = inputType & InputType.TYPE_MASK_VARIATION;
    boolean isText = kind == InputType.TYPE_CLASS_TEXT;
    firstPage = isText || kind == InputType.TYPE_NULL ? "letters" : "numbers";
    isPassword =
        isText
            ? variation == InputType.TYPE_TEXT_VARIATION_PASSWORD
                || variation == InputType.TYPE_TEXT_VARIATION_VISIBLE_PASSWORD
                || variation == InputType.TYPE_TEXT_VARIATION_WEB_PASSWORD
            : kind == InputType.TYPE_CLASS_NUMBER
                && variation == InputType.TYPE_NUMBER_VARIATION_PASSWORD;
    boolean isAddress =
        variation == InputType.TYPE_TEXT_VARIATION_EMAIL_ADDRESS
            || variation == InputType.TYPE_TEXT_VARIATION_WEB_EMAIL_ADDRESS
            || variation == InputType.TYPE_TEXT_VARIATION_URI;
    boolean declines =
        (options & INCOGNITO) != 0 || (inputType & InputType.TYPE_TEXT_FLAG_NO_SUGGESTIONS) != 0;
    predicts = isText && !isPassword && !isAddress && !declines;
    int anyCapitals =
        InputType.TYPE_TEXT_FLAG_CAP_SENTENCES
            | InputType.TYPE_TEXT_FLAG_CAP_WORDS
            | InputType.TYPE_TEXT_FLAG_CAP_CHARACTERS;
    capitals = isText && !isPassword && (inputType & anyCapitals) != 0;
    action = options & EditorInfo.IME_MASK_ACTION;
    boolean acts = (options & EditorInfo.IME_FLAG_NO_ENTER_ACTION) == 0 && action < ACTIONS.length;
    actionName = acts ? ACTIONS[action] : "";
  }
}
