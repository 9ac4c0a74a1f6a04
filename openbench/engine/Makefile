# A worker runs `make -j EXE=NAME CXX=COMPILER [EVALFILE=NETWORK]` here, and keeps only NAME.
EXE ?= engine

include engine.mk

# The engine's own Makefile knows its files and flags. It links in openbench.cpp, which has the
# program's main and calls the engine's. Objects of an ordinary build would not fit.
.PHONY: all
all:
ifdef EVALFILE
	cp "$(EVALFILE)" ../source/$(EMBEDDED_NETWORK)
endif
	rm -rf obj
	$(MAKE) -C ../source $(BUILD) COMPILER="$(CXX)" \
	  EXTRA_CPPFLAGS=-Dmain=engine_main EXTRA_LDFLAGS=../openbench/openbench.cpp \
	  OBJDIR=../openbench/obj TARGET=../openbench/obj/program
	mv obj/program "$(EXE)"
	rm -rf obj
