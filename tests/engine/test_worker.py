import multiprocessing
import os
import signal

from bot.engine.worker import WorkerPool


def test_ctrl_c_leaves_a_worker_alone_even_as_it_starts():
    others = set(multiprocessing.active_children())
    with WorkerPool(1) as pool:
        answer = pool.submit(os.getpid)
        (worker,) = set(multiprocessing.active_children()) - others
        os.kill(worker.pid, signal.SIGINT)
        assert answer.result() == worker.pid
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, [])
