# A worker runs `make -j EXE=NAME CXX=COMPILER [EVALFILE=NETWORK]` here, and keeps only NAME.
EXE ?= engine
CXXFLAGS = -std=c++17 -O3 -flto -march=native -DNDEBUG -pthread

include engine.mk

# openbench.cpp has the program's main, which calls the engine's.
.PHONY: all
all:
ifdef EVALFILE
	cp "$(EVALFILE)" $(EMBEDDED_NETWORK)
endif
	$(CXX) $(CXXFLAGS) $(ENGINE_FLAGS) -Dmain=engine_main openbench.cpp $(SOURCES) -o "$(EXE)"
