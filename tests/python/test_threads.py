"""Threads, small stacks, signals and forks."""

import os
import signal
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor

import pith
from common import PROGRAM, Case, find, run_as_pass

ENDLESS = "func.func @f() { cf.br ^a ^a: cf.br ^a }"


class Threads(Case):
    def hold_context(self):
        """Has another thread stay in a pass until the function that is returned is called."""
        inside, may_leave = threading.Event(), threading.Event()
        module = pith.parse("", self.context)
        thread = threading.Thread(
            target=run_as_pass, args=(module, lambda _: (inside.set(), may_leave.wait()), None)
        )
        thread.start()
        inside.wait()

        def release():
            may_leave.set()
            thread.join()

        self.addCleanup(release)
        return release

    def test_one_context_on_many_threads(self):
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1e-5)
        self.context.register_pass("tag", lambda module: module.root.__setitem__("my.tag", 1))

        def work(number):
            module = pith.parse(PROGRAM, self.context)
            module.run("builtin.module(inline, func.func(tag))")
            self.function.clone(self.module.body).erase()
            self.assertIn("@g", self.module.text(generic=True))
            self.assertRaisesRegex(pith.Error, f"error: {number}$", self.function.fail, str(number))
            return module.call("f", number, True)

        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(work, range(200))), list(range(1, 201)))

    def test_closing_while_others_work(self):
        started = threading.Barrier(4)

        def work():
            started.wait()
            while True:
                self.module.run("builtin.module(cse)")
                str(self.module.clone())

        with ThreadPoolExecutor(3) as pool:
            futures = [pool.submit(work) for _ in range(3)]
            started.wait()
            self.module.verify()
            self.context.close()
        self.assertEqual({type(future.exception()) for future in futures}, {pith.HandleError})

    def test_a_busy_context_holds_up_only_its_own_users(self):
        dropped, release = self.module.clone(), self.hold_context()
        del dropped
        with ThreadPoolExecutor(1) as pool:
            closing = pool.submit(self.module.close)
            self.assertEqual(pith.parse(PROGRAM).call("g", 1), 1)
            self.assertFalse(closing.done())
            release()
        self.assertTrue(self.module.closed)

    def test_python_runs_and_exits_during_long_work(self):
        """With the GIL held, the endless call would keep the main thread from ever printing."""
        output = self.output_of(f"""
            import threading, time
            module = pith.parse({ENDLESS!r})
            threading.Thread(target=lambda: module.call("f", max_steps=1 << 62), daemon=True).start()
            time.sleep(0.1)
            print(pith.parse("").root.name)
        """)
        self.assertEqual(output, "builtin.module\n")

    def test_a_signal_ends_the_wait(self):
        armed = [True]

        def interrupt(*_):
            if armed and armed.pop():
                raise InterruptedError

        self.hold_context()
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, interrupt))
        self.addCleanup(signal.setitimer, signal.ITIMER_REAL, 0)
        with self.assertRaises(InterruptedError):
            signal.setitimer(signal.ITIMER_REAL, 0.02, 0.02)
            self.module.verify()

    def holds_in_child(self, check):
        with warnings.catch_warnings(action="ignore"):
            child = os.fork()
        if not child:
            try:
                check()
                os._exit(0)
            finally:
                os._exit(1)
        return os.waitpid(child, 0)[1] == 0

    def test_fork(self):
        self.assertTrue(self.holds_in_child(lambda: self.module.run("builtin.module(cse)")))
        run_as_pass(self.module, lambda module: self.assertTrue(self.holds_in_child(module.verify)))

    def test_fork_while_another_thread_works(self):
        def check():
            self.assertRaisesRegex(pith.HandleError, "forked", self.module.verify)
            self.assertRaisesRegex(pith.HandleError, "forked", getattr, self.function, "name")
            pith.parse(PROGRAM).verify()

        release = self.hold_context()
        self.assertTrue(self.holds_in_child(check))
        release()
        self.module.verify()


class SmallStacks(Case):
    def on_small_stack(self, function):
        self.addCleanup(threading.stack_size, threading.stack_size(128 << 10))
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(function).result()

    def test_deep_regions(self):
        def work():
            nest = "scf.execute_region {\n" * 1990 + "scf.yield }\n" * 1990
            module = pith.parse(f"func.func @f() {{ {nest} return }}")
            module = pith.parse(pith.parse(module.clone().bytecode()).text(generic=True))
            outer = find(module, "scf.execute_region")
            copy = outer.clone(outer)
            copy.move(outer.next)
            facts = copy.effects, outer.dominates(find(copy, "scf.yield")), module.call("f")
            copy.erase()
            module.run("builtin.module(cse, canonicalize)")
            return facts[1:], len(list(module.walk()))

        self.assertEqual(self.on_small_stack(work), ((True, None), 2))

    def test_deep_attributes(self):
        def work():
            text = "[" * 1990 + "@g" + "]" * 1990
            self.function["my.deep"] = self.context.parse_attr(text)
            self.function.location = self.context.parse_attr("loc(" + '"a"(' * 1990 + '"b":1:2' + ")" * 1991)
            self.assertEqual(str(self.function["my.deep"]), text)
            self.assertRaises(RecursionError, getattr, self.function["my.deep"], "value")
            self.assertRaisesRegex(pith.Error, "limit", self.context.parse_attr, "[" * 100_000)
            return self.function.position, len(self.module.body.last.symbol_users)

        self.assertEqual(self.on_small_stack(work), (("b", 1, 2), 2))

    def test_passes_stay_on_their_thread(self):
        def note(module):
            module.verify()
            threads.add(threading.get_ident())

        def work():
            run_as_pass(self.module, note)
            self.context.register_pass("again", lambda module: module.run("builtin.module(again)"))
            self.assertRaises(RecursionError, self.module.run, "builtin.module(again)")
            return threading.get_ident()

        threads = set()
        self.assertEqual({self.on_small_stack(work)}, threads)
