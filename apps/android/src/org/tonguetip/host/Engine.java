package org.tonguetip.host;

import java.io.File;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.json.JSONObject;

/** The predictor on a thread of its own. Whatever fails there, the keys go on working. */
final class Engine {
  private abstract class Job implements Runnable {
    abstract void work() throws Exception;

    @Override
    public void run() {
      try {
        work();
      } catch (Exception | LinkageError error) {
        Logger.getLogger("tonguetip").log(Level.WARNING, "No suggestions", error);
      }
    }
  }

  /** A change to what was learned, which must wait until that has been read. */
  private abstract class Change extends Job {
    abstract void change() throws IOException;

    @Override
    void work() throws IOException {
      if (waiting != null) {
        waiting.add(this);
        return;
      }
      change();
      if (maySave) {
        Json.save(file, predictor.save());
      }
    }
  }

  final Executor worker = Executors.newSingleThreadExecutor();
  private final AtomicInteger asked = new AtomicInteger();
  private final File file;
  private final Volunteer volunteer;
  private Predictor predictor;
  private Queue<Job> waiting;
  private boolean maySave;

  Engine(Callable<Graph> loader, File folder, Volunteer volunteer) {
    file = new File(folder, "learned.json");
    this.volunteer = volunteer;
    worker.execute(
        new Job() {
          @Override
          void work() throws Exception {
            predictor = new Predictor(loader.call());
            JSONObject saved = Json.saved(file);
            maySave = saved != null;
            if (maySave) {
              restore(saved);
            }
          }
        });
  }

  /** Answers on the engine's thread, unless a later text has been asked about by then. */
  void suggest(String before, Consumer<List<Suggestion>> answer) {
    int turn = asked.incrementAndGet();
    worker.execute(
        new Job() {
          @Override
          void work() {
            if (turn == asked.get()) {
              answer.accept(predictor == null ? new ArrayList<>() : predictor.suggest(before));
            }
          }
        });
  }

  void learn(String sentence) {
    worker.execute(
        new Change() {
          @Override
          void change() throws IOException {
            volunteer.offer(sentence);
            predictor.learn(sentence);
          }
        });
  }

  /** One word or, given null, everything. */
  void forget(String word) {
    worker.execute(
        new Change() {
          @Override
          void change() {
            predictor.forget(word);
          }
        });
  }

  /** Each word costs a look-up in the graph, so keys get their turn in between. */
  private void restore(JSONObject saved) {
    Iterator<String> words = new HashSet<>(Json.texts(saved.optJSONArray("tokens"))).iterator();
    waiting = new ArrayDeque<>();
    new Job() {
      @Override
      void work() {
        if (words.hasNext()) {
          predictor.scorer.id(words.next());
          worker.execute(this);
          return;
        }
        predictor.restore(saved);
        Queue<Job> changes = waiting;
        waiting = null;
        for (Job change : changes) {
          change.run();
        }
      }
    }.run();
  }
}
