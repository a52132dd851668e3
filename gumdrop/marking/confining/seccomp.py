"""Has Linux refuse the system calls that reach outside the process, other than through files."""

import ctypes
import errno
import os
import struct
import sys
from typing import NamedTuple

from gumdrop.marking.confining import linux
from gumdrop.marking.confining.terms import Terms

assert sys.platform == "linux"


class Numbers(NamedTuple):
    """A system call's number on each processor, if it has the call."""

    x86_64: int
    aarch64: int | None


# fmt: off
REFUSED = {
    # Other programs.
    "fork": Numbers(57, None), "vfork": Numbers(58, None), "execve": Numbers(59, 221),
    "execveat": Numbers(322, 281), "unshare": Numbers(272, 97), "setns": Numbers(308, 268),
    "ptrace": Numbers(101, 117), "process_vm_readv": Numbers(310, 270),
    "process_vm_writev": Numbers(311, 271), "kill": Numbers(62, 129), "tkill": Numbers(200, 130),
    "rt_sigqueueinfo": Numbers(129, 138), "rt_tgsigqueueinfo": Numbers(297, 240),
    "setpriority": Numbers(141, 140), "ioprio_set": Numbers(251, 30),
    "sched_setparam": Numbers(142, 118), "sched_setscheduler": Numbers(144, 119),
    "sched_setaffinity": Numbers(203, 122), "sched_setattr": Numbers(314, 274),
    # What would outlive the process, belongs to others, or holds memory past its limit.
    "shmget": Numbers(29, 194), "shmat": Numbers(30, 196), "shmctl": Numbers(31, 195),
    "semget": Numbers(64, 190), "semop": Numbers(65, 193), "semctl": Numbers(66, 191),
    "semtimedop": Numbers(220, 192), "msgget": Numbers(68, 186), "msgsnd": Numbers(69, 189),
    "msgrcv": Numbers(70, 188), "msgctl": Numbers(71, 187), "mq_open": Numbers(240, 180),
    "mq_unlink": Numbers(241, 181), "add_key": Numbers(248, 217), "request_key": Numbers(249, 218),
    "keyctl": Numbers(250, 219), "memfd_create": Numbers(319, 279), "bpf": Numbers(321, 280),
    "perf_event_open": Numbers(298, 241), "socketpair": Numbers(53, 199),
    # What Landlock lets through, or did in its first versions.
    "truncate": Numbers(76, 45), "inotify_add_watch": Numbers(254, 27),
}
# Landlock lets these change any file. They seem to succeed, so that shutil.copy still works.
IGNORED = {
    "chmod": Numbers(90, None), "fchmod": Numbers(91, 52), "fchmodat": Numbers(268, 53),
    "chown": Numbers(92, None), "fchown": Numbers(93, 55), "lchown": Numbers(94, None),
    "fchownat": Numbers(260, 54), "utime": Numbers(132, None), "utimes": Numbers(235, None),
    "futimesat": Numbers(261, None), "utimensat": Numbers(280, 88), "setxattr": Numbers(188, 5),
    "lsetxattr": Numbers(189, 6), "fsetxattr": Numbers(190, 7), "removexattr": Numbers(197, 14),
    "lremovexattr": Numbers(198, 15), "fremovexattr": Numbers(199, 16),
}
BY_THEIR_ARGUMENTS = {
    "clone": Numbers(56, 220), "socket": Numbers(41, 198), "tgkill": Numbers(234, 131),
    "prlimit64": Numbers(302, 261), "fcntl": Numbers(72, 25), "ioctl": Numbers(16, 29),
}
# fmt: on

# Calls from this number on are said not to exist, and the C library falls back on older ones.
# Among them are clone3, whose flags a filter cannot see, io_uring, and all that are yet to come.
_FIRST_NEW_CALL = 424
_ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}

_CLONE_THREAD, _AF_UNIX = 0x10000, 1
_SIGNALS_TO_AN_OWNER = (8, 15)  # F_SETOWN and F_SETOWN_EX
_IOCTLS_THAT_REACH_OUT = (0x5412, 0x541C, 0x8901, 0x8902)  # typing in a terminal, and owners again

# From linux/filter.h and linux/seccomp.h.
_LOAD, _IF_EQUAL, _IF_AT_LEAST, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
_NUMBER, _ARCHITECTURE, _FIRST_ARGUMENT, _SECOND_ARGUMENT = 0, 4, 16, 24
_ALLOW, _ERROR = 0x7FFF0000, 0x00050000
_REFUSE = _ERROR | errno.EPERM
_PR_SET_SECCOMP, _MODE_FILTER = 22, 2

Steps = list[bytes]


def filter_system_calls(terms: Terms) -> None:
    machine = os.uname().machine
    if machine not in _ARCHITECTURES or struct.calcsize("P") != 8:
        raise OSError(errno.ENOSYS, f"there is no filter for {machine}")
    steps = _filter(machine, terms.has_display)
    program = ctypes.create_string_buffer(b"".join(steps))
    linux.forbid_new_privileges()
    described = struct.pack("HP", len(steps), ctypes.addressof(program))
    linux.call("prctl", _PR_SET_SECCOMP, _MODE_FILTER, described, 0, 0)


def _filter(machine: str, has_display: bool) -> Steps:
    answers = {name: _answer(_REFUSE) for name in REFUSED}
    answers |= {name: _answer(_ERROR) for name in IGNORED}
    answers["clone"] = _allowed_only_if(_IF_ANY_BIT, _CLONE_THREAD)
    answers["tgkill"] = _allowed_only_if(_IF_EQUAL, os.getpid())
    answers["prlimit64"] = _allowed_only_if(_IF_EQUAL, 0)  # which means this process
    answers["fcntl"] = _refused_for(_SIGNALS_TO_AN_OWNER)
    answers["ioctl"] = _refused_for(_IOCTLS_THAT_REACH_OUT)
    if not has_display:
        answers["socket"] = _answer(_REFUSE)
    elif os.environ.get("DISPLAY", ":").startswith((":", "unix:")):  # or else it is on the network
        answers["socket"] = _allowed_only_if(_IF_EQUAL, _AF_UNIX)

    steps = [_step(_LOAD, _ARCHITECTURE), _step(_IF_EQUAL, _ARCHITECTURES[machine], skip_if_so=1)]
    steps += _answer(_REFUSE)
    steps.append(_step(_LOAD, _NUMBER))
    steps += _when(_IF_AT_LEAST, _FIRST_NEW_CALL, _answer(_ERROR | errno.ENOSYS))
    for name, answer in answers.items():
        number = getattr((REFUSED | IGNORED | BY_THEIR_ARGUMENTS)[name], machine)
        if number is not None:
            steps += _when(_IF_EQUAL, number, answer)
    return steps + _answer(_ALLOW)


def _allowed_only_if(test: int, value: int) -> Steps:
    return [_step(_LOAD, _FIRST_ARGUMENT), *_when(test, value, _answer(_ALLOW)), *_answer(_REFUSE)]


def _refused_for(commands: tuple[int, ...]) -> Steps:
    steps = [_step(_LOAD, _SECOND_ARGUMENT)]
    for command in commands:
        steps += _when(_IF_EQUAL, command, _answer(_REFUSE))
    return steps + _answer(_ALLOW)


def _when(test: int, value: int, then: Steps) -> Steps:
    return [_step(test, value, skip_if_not=len(then)), *then]


def _answer(action: int) -> Steps:
    return [_step(_RETURN, action)]


def _step(code: int, value: int, skip_if_so: int = 0, skip_if_not: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_so, skip_if_not, value)
