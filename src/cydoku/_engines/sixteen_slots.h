/* For the variant engine, which uses all sixteen slots of a `Boxes`. */
#ifndef CYDOKU_SIXTEEN_SLOTS_H
#define CYDOKU_SIXTEEN_SLOTS_H
#include "vectors.h"

static const Boxes SLOT_BITS = {
    1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768,
};

#if VECTOR_BYTES >= 32

#define has_any_bit(a) has_bits(a)
#define lesser(a, b) ((Boxes)_mm256_min_epu16((__m256i)(a), (__m256i)(b)))
#define LOW_HALF(a) _mm256_castsi256_si128((__m256i)(a))
#define HIGH_HALF(a) _mm256_extracti128_si256((__m256i)(a), 1)

static inline int marked_slots(Boxes a) {
    return _mm_movemask_epi8(_mm_packs_epi16(LOW_HALF(a), HIGH_HALF(a)));
}

static inline uint64_t fold_words(Boxes a) {
    __m128i half = LOW_HALF(a) | HIGH_HALF(a);
    return (uint64_t)_mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half));
}

#else

static inline uint64_t fold_words(Boxes a) {
    uint64_t words[4];
    memcpy(words, &a, sizeof words);
    return words[0] | words[1] | words[2] | words[3];
}

#if VECTOR_BYTES == 16 /* By halves, as in vectors.h. For ARM, GCC makes a loop scalar. */
static inline HalfBoxes lesser_half(HalfBoxes a, HalfBoxes b) {
    return b ^ ((a ^ b) & (HalfBoxes)(a < b));
}
static inline Boxes lesser(Boxes a, Boxes b) {
    Halves one = {a}, other = {b};
    return (Halves){.slots = {lesser_half(one.slots[0], other.slots[0]),
                              lesser_half(one.slots[1], other.slots[1])}}.whole;
}
#else
static inline Boxes lesser(Boxes a, Boxes b) SLOTWISE(a.slot[i] < b.slot[i] ? a.slot[i] : b.slot[i])
#endif

#define has_any_bit(a) (fold_words(a) != 0)
#define marked_slots(a) union_of((a) & SLOT_BITS)

#endif

static inline int union_of(Boxes a) {
    uint64_t word = fold_words(a);
    word |= word >> 32;
    return (uint16_t)(word | word >> 16);
}

#endif
