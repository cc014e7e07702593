# Counts of layouts: doubles with a second exponent, worth `digits * 2 ** (400 * scale)`.
# They neither overflow nor underflow, and counting never subtracts. So a count is zero only when
# there is nothing to count, and a proof can rest on that.

from libc.math cimport log10

cdef struct Wide:
    double digits  # 0, or at least 1
    long long scale

cdef extern from *:
    """
    #define SAPPER_WIDE_UNIT 2.5822498780869086e120  /* 2 ** 400 */
    """
    const double UNIT "SAPPER_WIDE_UNIT"


cdef inline Wide wide(double digits) noexcept nogil:
    return Wide(digits, 0)


cdef inline Wide times(Wide a, Wide b) noexcept nogil:
    cdef Wide product = Wide(a.digits * b.digits, a.scale + b.scale)
    while product.digits >= UNIT:
        product.digits /= UNIT
        product.scale += 1
    return product


cdef inline Wide plus(Wide a, Wide b) noexcept nogil:
    if a.scale == b.scale:
        return Wide(a.digits + b.digits, a.scale)
    if a.digits == 0 or b.digits == 0:
        return b if a.digits == 0 else a
    if a.scale < b.scale:
        a, b = b, a
    return Wide(a.digits + b.digits / UNIT, a.scale) if a.scale == b.scale + 1 else a


cdef inline Wide over(Wide a, Wide b) noexcept nogil:
    """a / b, for counts that are not zero."""
    cdef Wide quotient = Wide(a.digits / b.digits, a.scale - b.scale)
    while quotient.digits < 1:
        quotient.digits *= UNIT
        quotient.scale -= 1
    return quotient


cdef inline double ratio(Wide a, Wide b) noexcept nogil:
    """a / b as a plain double, which may round to 0 or infinity."""
    cdef double quotient = a.digits / b.digits
    cdef long long gap = max(-5, min(5, a.scale - b.scale))
    while gap > 0:
        quotient *= UNIT
        gap -= 1
    while gap < 0:
        quotient /= UNIT
        gap += 1
    return quotient


cdef inline double log10_of(Wide a) noexcept nogil:
    return log10(a.digits) + a.scale * log10(UNIT)
