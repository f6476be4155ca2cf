"""Standard input, output and error, by every way that a program can reach them."""

import builtins
import codecs
import io
import os
import sys

real_print, real_open, real_read, real_write = print, open, os.read, os.write
DESCRIPTORS = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}


class ByteOutput(io.BufferedIOBase):
    def __init__(self, record, descriptor):
        self.record, self.descriptor = record, descriptor
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def write(self, data):
        if text := self.decode(data):
            self.record(text)
        return len(data)

    def writable(self):
        return True

    def fileno(self):
        return self.descriptor

    def close(self):
        """A wrapper closes its stream when it is dropped, and other wrappers may share that stream."""


class ByteInput(io.BytesIO):
    def fileno(self):
        return 0


def text_stream(stream):
    return io.TextIOWrapper(stream, encoding="utf-8", write_through=True)


def print_whole(*values, file=None, flush=False, **settings):
    """One write for one print, so that it is one step."""
    file = sys.stdout if file is None else file
    if file is None:
        return
    text = io.StringIO()
    real_print(*values, file=text, **settings)
    file.write(text.getvalue())
    if flush or (type(file) is io.TextIOWrapper and type(file.buffer) is ByteOutput):
        file.flush()


def connect_streams(given, write, write_error):
    streams = [ByteInput(given.encode()), ByteOutput(write, 1), ByteOutput(write_error, 2)]
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = [*map(text_stream, streams)]

    def open_file(file, mode="r", *rest, **settings):
        descriptor = DESCRIPTORS.get(file, file)
        if descriptor not in (0, 1, 2):
            return real_open(file, mode, *rest, **settings)
        if "b" in mode:
            return streams[descriptor]
        return sys.__stdin__ if descriptor == 0 else text_stream(streams[descriptor])

    builtins.print = print_whole
    builtins.open = io.open = open_file
    os.read = lambda file, size: streams[0].read(size) if file == 0 else real_read(file, size)
    os.write = lambda file, data: streams[file].write(data) if file in (1, 2) else real_write(file, data)
