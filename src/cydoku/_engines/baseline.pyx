include "source.pxi"
