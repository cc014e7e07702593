"""Raw memory for a kernel object, freed along with it."""

import cython
from cython import p_void, size_t
from cython.cimports.libc.stdlib import calloc, free, realloc

MAX_BLOCKS = cython.declare(cython.int, 24)


class Memory:
    """Up to MAX_BLOCKS blocks."""

    def __init__(self) -> None:
        self.count = 0
        self.blocks = cython.cast(cython.pp_void, calloc(MAX_BLOCKS, cython.sizeof(p_void)))
        self.sizes = cython.cast(cython.p_size_t, calloc(MAX_BLOCKS, cython.sizeof(size_t)))
        if self.blocks == cython.NULL or self.sizes == cython.NULL:
            raise MemoryError

    def take(self, size: size_t) -> p_void:
        """A new block of zeros."""
        block = calloc(size + 1, 1) if self.count < MAX_BLOCKS else cython.NULL
        if block == cython.NULL:
            with cython.gil:
                raise MemoryError
        self.blocks[self.count] = block
        self.sizes[self.count] = size
        self.count += 1
        return block

    def grow(self, block: p_void, size: size_t) -> p_void:
        """The block, or a longer copy in its place, with at least `size` bytes. NULL starts one."""
        if block == cython.NULL:
            return self.take(size)
        index = 0
        while self.blocks[index] != block:
            index += 1
        if size > self.sizes[index]:
            size += size // 2
            block = realloc(block, size)
            if block == cython.NULL:
                with cython.gil:
                    raise MemoryError
            self.blocks[index] = block
            self.sizes[index] = size
        return block

    def size(self) -> size_t:
        total: size_t = 0
        for index in range(self.count):
            total += self.sizes[index]
        return total

    def __dealloc__(self) -> None:
        for index in range(self.count):
            free(self.blocks[index])
        free(self.blocks)
        free(self.sizes)
