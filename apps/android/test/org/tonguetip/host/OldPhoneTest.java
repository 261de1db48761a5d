package org.tonguetip.host;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import android.text.InputType;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;

/**
 * Android 7, the oldest that the app installs on. The runtime loads once in a JVM, so it is apart.
 */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = 24, qualifiers = "w360dp-h640dp-hdpi")
public class OldPhoneTest {
  @Test
  public void opensTypesAndSuggests() throws Exception {
    Robolectric.setupActivity(SetupActivity.class);
    Phone phone = new Phone().focus(InputType.TYPE_CLASS_TEXT, 0);
    phone.type("o aot");
    assertEquals("o aot", phone.text());
    assertTrue(phone.suggestions().contains("Aotearoa"));
  }
}
