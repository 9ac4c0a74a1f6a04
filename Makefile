MVN ?= mvn -B -q
PREFIX ?= /usr/local
# The shell leaves the ~ in PREFIX=~/.local alone, and so would our quotes.
ROOT = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
JDK_BIN = $(if $(JAVA_HOME),$(JAVA_HOME)/bin/)
JAVA = $(JDK_BIN)java
VERSION = $(shell cat target/classes/kisen/run/version.txt)
WITH_JVM_FLAGS = sed 's|@JVM_FLAGS@|$(shell grep '^-' src/main/sh/jvm.options)|'

.PHONY: demo test lint format lint-web format-web clean openbench install uninstall
.DELETE_ON_ERROR:
# Two runs of Maven cannot share target/.
.NOTPARALLEL:

# An OpenBench worker runs `make -j CXX=...` and looks for fastchess. ShogiBench's wants shogitest.
ifeq ($(origin CXX),command line)
.DEFAULT_GOAL := openbench
EXE ?= fastchess
endif
EXE ?= shogitest

# Renaming spares a kisen that is running. The first launch saves its classes for the later ones.
kisen: target/kisen
	cp $< $@.tmp && mv $@.tmp $@
	KISEN_ARCHIVE=wait ./$@ --version

# Naming the goals, not the package phase, saves downloading what only the tests need.
target/kisen: pom.xml LICENSE $(shell find src/main books)
	$(MVN) compile jar:jar shade:shade
	$(WITH_JVM_FLAGS) src/main/sh/launcher.sh | cat - target/kisen-all.jar > $@
	chmod +x $@

# This writes the completion, target/kisen.bash, too.
target/kisen.1: target/kisen
	"$(JAVA)" -cp $< kisen.cli.Manuals target

demo: kisen
	./kisen demo

# With another JDK than the build's, a test would otherwise make an archive in the background.
test: kisen
	KISEN_ARCHIVE=wait ./kisen --version
	mvn -B test

lint:
	mvn -B -Plint spotless:check test-compile

format:
	$(MVN) spotless:apply

# The pages' scripts and styles. Only these two targets need Node.
BIOME = npx --yes @biomejs/biome@2.6.9

lint-web:
	$(BIOME) ci --error-on-warnings

format-web:
	$(BIOME) check --write

ifeq ($(OS),Windows_NT)
openbench: target/kisen.exe
	cp $< "$(EXE:.exe=).exe"
else
openbench: target/kisen
	cp $< "$(EXE)"
endif

BIN = $(ROOT)/bin
MAN = $(ROOT)/share/man/man1
COMPLETIONS = $(ROOT)/share/bash-completion/completions

install: target/kisen target/kisen.1
	mkdir -p "$(BIN)" "$(MAN)" "$(COMPLETIONS)"
	install -m 755 target/kisen "$(BIN)/kisen"
	install -m 644 target/kisen.1 "$(MAN)/kisen.1"
	install -m 644 target/kisen.bash "$(COMPLETIONS)/kisen"

uninstall:
	rm -f "$(BIN)/kisen" "$(MAN)/kisen.1" "$(COMPLETIONS)/kisen"

include dist.mk

clean:
	rm -rf target kisen fastchess shogitest fastchess.exe shogitest.exe

.PHONY: bench
bench: kisen
	$(MVN) test-compile
	mkdir -p target/bench
	$(CC) -O2 -Wall -Werror -o target/bench/replay src/test/c/replay.c
	java -cp target/test-classes:target/kisen-all.jar kisen.bench.Benchmark target/bench

# How many games a tune and a race need, in simulation.
.PHONY: bench-tune bench-race
bench-tune: SIMULATION = kisen.tune.TuningBenchmark
bench-race: SIMULATION = kisen.run.RaceBenchmark
bench-tune bench-race: kisen
	$(MVN) test-compile
	java -cp target/test-classes:target/kisen-all.jar $(SIMULATION)

GAMES ?= 100000

.PHONY: soak
soak: kisen
	$(MVN) test-compile
	rm -rf target/soak
	mkdir -p target/soak/run
	$(CC) -O2 -Wall -Werror -o target/soak/run/flaky src/test/c/flaky.c
	java -cp target/test-classes:target/kisen-all.jar kisen.soak.Soak target/soak $(GAMES)

# What the tests need on Windows: the archives as a user unpacks them, and two helpers.
.PHONY: windows-programs
windows-programs: dist-windows dist-portable
	rm -rf target/windows
	mkdir -p target/windows
	cd target/windows && "$(JDK_BIN)jar" -xf ../kisen-$(VERSION)-windows-x64.zip && mv kisen-* '将棋 tools'
	cp -R target/kisen-$(VERSION) 'target/windows/with (own) java'
	for name in windows_engine windows_console; do \
	  $(WINDOWS_CC) -municode -static -Wall -Werror src/test/c/$$name.c -o target/windows/$$name.exe || exit; \
	done
