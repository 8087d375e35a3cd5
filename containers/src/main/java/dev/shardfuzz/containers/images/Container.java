package dev.shardfuzz.containers.images;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.async.ResultCallback;
import com.github.dockerjava.api.command.AsyncDockerCmd;
import com.github.dockerjava.api.model.Frame;
import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.LaunchFailed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * One container of a cluster.
 *
 * @param name its host name in the cluster's network
 */
record Container(DockerClient client, String id, String name) {
  /** A first start runs initdb, and for Greenplum all of gpinitsystem. */
  private static final Duration START = Duration.ofMinutes(5);

  private static final Duration ANSWER = Duration.ofMinutes(2);
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(300);
  private static final int LOG_LINES = 10_000;

  record Result(boolean succeeded, String output) {}

  boolean isRunning() {
    return Boolean.TRUE.equals(
        Docker.call("inspect " + name, () -> client.inspectContainerCmd(id).exec())
            .getState()
            .getRunning());
  }

  /** Starts it, after killing it if it runs. */
  void start() {
    Docker.call("start " + name, () -> client.restartContainerCmd(id).withTimeout(0).exec());
  }

  /** Fails, with the end of its log, if it ends or takes too long first. */
  void await(BooleanSupplier ready) {
    BooleanSupplier late = Background.after(START);
    while (!ready.getAsBoolean()) {
      if (!isRunning() || late.getAsBoolean()) {
        throw new LaunchFailed("the container (" + name + ") did not start", log(Instant.EPOCH));
      }
      Background.pause(BETWEEN_LOOKS);
    }
  }

  /** Values go in as variables, so that they stay text and show in no list of processes. */
  Result execute(String user, String script, String... variables) {
    if (!isRunning()) {
      return new Result(false, "the container has stopped");
    }
    return Docker.call(
        "run a command in " + name,
        () -> {
          String command =
              client
                  .execCreateCmd(id)
                  .withUser(user)
                  .withEnv(List.of(variables))
                  .withCmd("bash", "-c", script)
                  .withAttachStdout(true)
                  .withAttachStderr(true)
                  .exec()
                  .getId();
          String output = collect(client.execStartCmd(command));
          Long exit = client.inspectExecCmd(command).exec().getExitCodeLong();
          return new Result(exit != null && exit == 0, output);
        });
  }

  /** As {@link #execute}, for what has to succeed. */
  String expect(String user, String script, String... variables) {
    Result result = execute(user, script, variables);
    if (!result.succeeded()) {
      throw new LaunchFailed("cannot set up the container (" + name + ")", result.output());
    }
    return result.output();
  }

  String log(Instant since) {
    return Docker.call(
        "read the log of " + name,
        () ->
            collect(
                client
                    .logContainerCmd(id)
                    .withStdOut(true)
                    .withStdErr(true)
                    .withSince((int) since.getEpochSecond())
                    .withTail(LOG_LINES)));
  }

  private static String collect(AsyncDockerCmd<?, Frame> command) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try (ResultCallback.Adapter<Frame> frames =
        command.exec(
            new ResultCallback.Adapter<Frame>() {
              @Override
              public void onNext(Frame frame) {
                output.writeBytes(frame.getPayload());
              }
            })) {
      frames.awaitCompletion(ANSWER.toSeconds(), TimeUnit.SECONDS);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return output.toString(UTF_8);
  }
}
