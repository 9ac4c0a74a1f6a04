MVN ?= mvn -B -q

.PHONY: test lint format clean

kisen: pom.xml $(shell find src/main books -type f)
	$(MVN) package -Dmaven.test.skip
	cat src/main/sh/launcher.sh target/kisen-all.jar > $@.tmp
	chmod +x $@.tmp
	mv $@.tmp $@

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
