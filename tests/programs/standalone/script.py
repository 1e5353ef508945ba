"""Calls the library through ctypes, as a binding does through cffi. Usage: script.py LIBRARY"""

import ctypes
import sys

shmem = ctypes.CDLL(sys.argv[1])
shmem.shmem_malloc.restype = ctypes.c_void_p


def send(block, value):
    shmem.shmem_long_p(block, ctypes.c_long(value), 0)


shmem.shmem_init()
send(ctypes.c_void_p(shmem.shmem_malloc(8)), shmem.shmem_my_pe())
shmem.shmem_finalize()
