from libc.stdint cimport uint64_t

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int sapper_count_bits(unsigned __int64 w) {
        int n = 0; for (; w; w &= w - 1) n++; return n;
    }
    static __inline int sapper_lowest_bit(unsigned __int64 w) {
        unsigned long i; _BitScanForward64(&i, w); return (int)i;
    }
    #else
    #define sapper_count_bits __builtin_popcountll
    #define sapper_lowest_bit __builtin_ctzll
    #endif
    """
    int count_bits "sapper_count_bits" (uint64_t word) noexcept nogil
    int lowest_bit "sapper_lowest_bit" (uint64_t word) noexcept nogil  # the word must not be 0


cdef inline uint64_t bit(int index) noexcept nogil:
    return (<uint64_t>1) << index


cdef inline uint64_t window(uint64_t sides) noexcept nogil:
    """Spread a mask of the eight sides into a 3x3 square, with 8 bits to a row.

    Shifted by `8 * rows + cols`, the squares of nearby cells can be compared.
    """
    return (sides & 7) | (sides & 8) << 5 | (sides & 16) << 6 | (sides & 224) << 11
