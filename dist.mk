# The archives of a release, and kisen.exe. The Makefile includes this.

.PHONY: dist dist-portable dist-unix dist-windows

ifeq ($(OS),Windows_NT)
WINDOWS_JDK ?= $(JAVA_HOME)
WINDOWS_CC ?= $(CXX) -x c
WINDRES ?= windres
dist: dist-portable dist-windows
else
WINDOWS_CC ?= x86_64-w64-mingw32-gcc
WINDRES ?= x86_64-w64-mingw32-windres
dist: dist-portable dist-unix
endif

DOCUMENTS = LICENSE $(wildcard README*.md CHANGELOG.md docs) books openbench
SYSTEM = $(shell uname -sm | tr 'A-Z ' 'a-z-' | sed 's/darwin/macos/; s/x86_64/x64/; s/aarch64/arm64/')

# The modules that kisen's classes name, one that JNA needs, and the Japanese encodings.
MODULES = $$("$(JDK_BIN)jdeps" --print-module-deps --ignore-missing-deps target/classes | tr -d '\r'),java.logging,jdk.charsets
JLINK = "$(JDK_BIN)jlink" --add-modules "$(MODULES)" --no-header-files --no-man-pages

# The line of launcher.sh that gives some commands more flags: COMMAND | ...) flags="$flags FLAGS" ;;
TO_COMPUTE = sed -n 's/^ *\(.*\)) flags="$$flags \(.*\)" ;;$$/\$(1)/p' src/main/sh/launcher.sh | tr -d '|'
WITH_ALL_FLAGS = $(WITH_JVM_FLAGS) $(1) | \
  sed "s/@COMMANDS_THAT_COMPUTE@/$$($(call TO_COMPUTE,1))/; s/@FLAGS_TO_COMPUTE@/$$($(call TO_COMPUTE,2))/"

# Starts the folder of an archive, with the documents and the given files.
collect = rm -rf target/$(DIST) && mkdir target/$(DIST) && cp -R $(DOCUMENTS) $(1) target/$(DIST)
TAR = tar -czf target/$(DIST).tar.gz -C target $(DIST) && echo "Wrote target/$(DIST).tar.gz"

dist-portable: DIST = kisen-$(VERSION)
dist-portable: target/kisen target/kisen.1
	$(call collect,$^ target/kisen.bash)
	$(call WITH_ALL_FLAGS,src/main/sh/kisen.cmd) > target/$(DIST)/kisen.cmd
	$(TAR)

dist-unix: DIST = kisen-$(VERSION)-$(SYSTEM)
dist-unix: target/kisen target/kisen.1
	$(call collect,$^ target/kisen.bash)
	$(JLINK) --strip-debug --output target/$(DIST)/runtime
	$(TAR)

dist-windows: DIST = kisen-$(VERSION)-windows-x64
dist-windows: target/kisen.exe
	@test -f "$(WINDOWS_JDK)/bin/java.exe" -a -d "$(WINDOWS_JDK)/jmods" || \
	  { echo "Set WINDOWS_JDK to a JDK for Windows: the folder with bin/java.exe and jmods." >&2; exit 1; }
	$(call collect,$<)
	$(JLINK) --strip-java-debug-attributes --module-path "$(WINDOWS_JDK)/jmods" --output target/$(DIST)/runtime
	"$(JDK_BIN)jar" -cMf target/$(DIST).zip -C target $(DIST)
	@echo "Wrote target/$(DIST).zip"

target/kisen.exe: target/launcher.exe target/kisen
	cat $< target/kisen-all.jar > $@
	chmod +x $@

target/launcher.exe: $(wildcard src/main/c/* src/main/sh/*)
	mkdir -p target
	$(WINDRES) -I src/main/c src/main/c/launcher.rc target/manifest.o
	$(call WITH_ALL_FLAGS,src/main/c/launcher.c) > target/launcher.c
	$(WINDOWS_CC) -Os -s -static -Wall target/launcher.c -x none target/manifest.o -o $@
