# Adds Java and shardfuzz to a Debian-based image that has your engine installed, so that each pod
# can start a cluster of its own. After "mvn package", from the top of the checkout:
#
#   docker build -f examples/kubernetes/Dockerfile -t shardfuzz-citus cli/target
ARG ENGINE_IMAGE=citusdata/citus:13.2.0
FROM ${ENGINE_IMAGE}

COPY --from=eclipse-temurin:25-jre /opt/java/openjdk /opt/java/openjdk
ENV JAVA_HOME=/opt/java/openjdk

COPY shardfuzz-*.tar.gz /opt/
RUN tar -xzf /opt/shardfuzz-*.tar.gz -C /usr/local --strip-components=1 \
    && rm /opt/shardfuzz-*.tar.gz

# The user "postgres" of the official images, by number so that Kubernetes can see it is not root.
USER 999:999
WORKDIR /tmp

# Fetches the reference now, so that pods need no way out to Maven Central.
RUN shardfuzz fuzz --seed 1 --cases 1 --out /tmp/first-run && rm -r /tmp/first-run

ENTRYPOINT ["shardfuzz"]
CMD ["--help"]
