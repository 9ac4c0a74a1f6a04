# What differs between engines. Copy the files and flags from a log of the engine's own build.
SOURCES = $(wildcard ../source/*.cpp)
ENGINE_FLAGS =

# A worker keeps no file but the program, so the flags must embed any network. A test's network is
# copied to this name first.
EMBEDDED_NETWORK = nn.bin
