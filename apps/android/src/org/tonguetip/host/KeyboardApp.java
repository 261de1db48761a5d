package org.tonguetip.host;

import android.app.Application;
import java.io.File;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.json.JSONException;

/** What the keyboard and its screen share. */
public final class KeyboardApp extends Application {
  Layout layout;
  Volunteer volunteer;
  Engine engine;

  @Override
  public void onCreate() {
    super.onCreate();
    try {
      layout = new Layout(Json.read(getAssets().open("layout.json")));
    } catch (IOException | JSONException error) {
      throw new IllegalStateException("This app was packed without its layout", error);
    }
    // No backup, and no transfer to a new phone, ever reads this folder.
    File folder = getNoBackupFilesDir();
    volunteer = new Volunteer(folder);
    Callable<Graph> loader =
        new Callable<Graph>() {
          @Override
          public Graph call() throws IOException, JSONException {
            return new Graph(
                Json.read(getAssets().open("manifest.json")),
                Json.bytes(getAssets().open("model.tflite")));
          }
        };
    engine = new Engine(loader, folder, volunteer);
  }
}
