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
