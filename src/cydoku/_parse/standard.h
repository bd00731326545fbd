/* Parses and formats the 81 symbols of a 9x9 in six SIMD vectors, of which the last overlaps the
 * fifth. The plain loops in symbols.pxd take twice as long, and serve without vector types. */
#ifndef CYDOKU_STANDARD_H
#define CYDOKU_STANDARD_H
#include <stdint.h>

#if VECTOR_BYTES > 8
#define HAS_SIXTEENS 1
typedef uint8_t Sixteen __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint64_t TwoWords __attribute__((vector_size(16)));
#define EACH_SIXTEEN(at) \
    _Pragma("GCC unroll 6") for (int n = 0, at = 0; n < 6; at = ++n < 5 ? 16 * n : 65)

/* Returns HAS_DOT, HAS_ZERO and HAS_UNKNOWN, as `read_symbols` does. */
static inline int read_sixteens(const char *text, uint8_t *cells) {
    Sixteen dots = {0}, zeros = {0}, valid = ~dots;
    EACH_SIXTEEN(at) {
        Sixteen symbols = *(const Sixteen *)(text + at), is_dot = (Sixteen)(symbols == '.');
        Sixteen digits = (symbols - '0') & ~is_dot;
        dots |= is_dot, zeros |= (Sixteen)(symbols == '0'), valid &= (Sixteen)(digits <= 9);
        *(Sixteen *)(cells + at) = digits;
    }
    TwoWords kinds = (TwoWords)((dots & 1) | (zeros & 2) | (~valid & 4));
    uint64_t met = kinds[0] | kinds[1];
    met |= met >> 32, met |= met >> 16;
    return (uint8_t)(met | met >> 8);
}

static inline void write_sixteens(const uint8_t *cells, char blank, char *text) {
    EACH_SIXTEEN(at) {
        Sixteen digits = *(const Sixteen *)(cells + at);
        *(Sixteen *)(text + at) = digits + '0' + ((Sixteen)(digits == 0) & (uint8_t)(blank - '0'));
    }
}
#else /* never called */
#define HAS_SIXTEENS 0
#define read_sixteens(text, cells) 0
#define write_sixteens(cells, blank, text) ((void)0)
#endif

#endif
