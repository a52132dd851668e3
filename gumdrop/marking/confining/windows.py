"""A job object: one process, with limited memory, that ends when its parent does."""

import contextlib
import ctypes
import sys
from collections.abc import Iterator

from gumdrop.marking.confining.terms import MEMORY_LIMIT

assert sys.platform == "win32"

# From winnt.h.
_EXTENDED_LIMIT_INFORMATION = 9
_ACTIVE_PROCESS, _PROCESS_MEMORY, _DIE_ON_EXCEPTION, _KILL_ON_CLOSE = 0x8, 0x100, 0x400, 0x2000
_PROCESS_TERMINATE, _PROCESS_SET_QUOTA = 0x1, 0x100


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("active_processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("classes", ctypes.c_uint32 * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("other_memory", ctypes.c_size_t * 3),
    )


@contextlib.contextmanager
def in_a_job(pid: int) -> Iterator[None]:
    """If Windows refuses a step, the process runs with no job. The decoys show that."""
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    flags = _ACTIVE_PROCESS | _PROCESS_MEMORY | _DIE_ON_EXCEPTION | _KILL_ON_CLOSE
    basic = _BasicLimits(flags=flags, active_processes=1)
    limits = _ExtendedLimits(basic=basic, process_memory=MEMORY_LIMIT)
    kernel.SetInformationJobObject(
        job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
    )
    rights = _PROCESS_TERMINATE | _PROCESS_SET_QUOTA
    process = ctypes.c_void_p(kernel.OpenProcess(rights, False, pid))
    kernel.AssignProcessToJobObject(job, process)
    kernel.CloseHandle(process)
    try:
        yield
    finally:
        kernel.CloseHandle(job)
