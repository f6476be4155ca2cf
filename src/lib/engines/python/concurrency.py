"""Threads and asyncio, where there is one thread and the player sets the pace."""

import asyncio
import threading
import time


class Unsupported(BaseException):
    """Not an Exception, so that a program's own handlers do not hide it."""


class EventLoop(asyncio.BaseEventLoop):
    """Its clock jumps to the next timer instead of waiting for it."""

    def __init__(self):
        super().__init__()
        self.now, self._selector = 0, self

    def time(self):
        return self.now

    def select(self, timeout):
        if timeout is None:
            raise Unsupported("Waiting for something that no task will do is not supported.")
        self.now += timeout

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass


def run_in_turn(fail):
    """`fail` is given each error that ends a thread, or a task that nothing awaits."""

    def start(thread):
        # Judges' programs start a thread only to get a deeper stack, so running it at once is enough.
        if getattr(thread._target, "__module__", None) == "concurrent.futures.thread":
            raise Unsupported("ThreadPoolExecutor is not supported.")
        if isinstance(thread, threading.Timer):
            raise Unsupported("threading.Timer is not supported.")
        try:
            thread.run()
        except SystemExit:
            pass
        except Exception as error:
            fail(error)

    def wait(condition, timeout=None):
        if timeout is None:
            raise Unsupported("Threads that wait for each other are not supported.")
        return False

    def new_event_loop():
        loop = EventLoop()
        loop.set_exception_handler(lambda _, context: "exception" in context and fail(context["exception"]))
        return loop

    time.sleep = lambda seconds: None
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = start
    threading.Thread.join = lambda thread, timeout=None: None
    threading.Condition.wait = wait
    # Pyodide's own loop runs only after the program has returned to JavaScript.
    asyncio._set_running_loop(None)
    asyncio.run = asyncio.runners.run
    asyncio.sleep = asyncio.tasks.sleep
    asyncio.new_event_loop = asyncio.events.new_event_loop = new_event_loop
