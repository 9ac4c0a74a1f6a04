# What you would type after `make` in the engine's source folder, but for the compiler.
BUILD = normal TARGET_CPU=AVX2

# A worker keeps no file but the program, so a test's network is copied to this name and embedded.
EMBEDDED_NETWORK = nn.bin

ifdef EVALFILE
BUILD += YANEURAOU_EDITION=YANEURAOU_ENGINE_NNUE EVAL_EMBEDDING=ON
else
BUILD += YANEURAOU_EDITION=YANEURAOU_ENGINE_MATERIAL
endif
