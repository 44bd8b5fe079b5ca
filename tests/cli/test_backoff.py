from bot.cli.backoff import Starts

DAY = 24 * 60 * 60


def test_ten_starts_are_free_and_the_next_waits_until_they_are_old(tmp_path):
    starts = Starts(tmp_path / "parlour.db")
    for now in range(10):
        assert starts.delay(now) == 0
        starts.record(now)
    assert starts.delay(10) == 890
    assert starts.delay(601) == 0


def test_a_crash_loop_stays_under_a_thousand_logins_a_day(tmp_path):
    starts, now, logins = Starts(tmp_path / "parlour.db"), 0, 0
    while (now := now + starts.delay(now) + 1) < DAY / 24:
        starts.record(now)
        logins += 1
    assert 900 < logins * 24 < 1000


def test_neither_a_spoilt_file_nor_a_clock_set_back_delays_a_start(tmp_path):
    starts = Starts(tmp_path / "parlour.db")
    (tmp_path / "parlour.db.starts").write_bytes(b"\xff\0")
    assert starts.delay(DAY) == 0
    for _ in range(10):
        starts.record(DAY)
    assert starts.delay(DAY) > 0
    assert starts.delay(0) == 0
