MVN ?= mvn -B -q
WITH_JVM_FLAGS = sed 's|@JVM_FLAGS@|$(shell grep '^-' src/main/sh/jvm.options)|'

.PHONY: test lint format clean

kisen: pom.xml $(shell find src/main books -type f)
	$(MVN) package -Dmaven.test.skip
	$(WITH_JVM_FLAGS) src/main/sh/launcher.sh | cat - target/kisen-all.jar > $@.tmp
	chmod +x $@.tmp
	mv $@.tmp $@
	KISEN_ARCHIVE=wait ./$@ --version

test: kisen
	mvn -B test

lint:
	mvn -B -Plint spotless:check test-compile

format:
	$(MVN) spotless:apply

clean:
	rm -rf target kisen

.PHONY: bench
bench: kisen
	$(MVN) test-compile
	mkdir -p target/bench
	$(CC) -O2 -Wall -Werror -o target/bench/replay src/test/c/replay.c
	java -cp target/test-classes:target/kisen-all.jar kisen.bench.Benchmark target/bench
