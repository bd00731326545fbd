"""The variant engine, built for each instruction set. It is loaded for the first rule."""
