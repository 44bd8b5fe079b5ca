"""`/settings`."""

import json

import pytest

from bot.tables.model.clocks import DAY
from bot.tables.model.preferences import Preferences


async def chosen_by(club, person):
    return await club.core.preferences.of(person.id)


def page(person):
    return person.ephemerals()[-1]


async def test_the_zone_is_found_from_the_time_on_the_phone(club):
    (ana,) = club.people(1)
    assert (await ana.slash("settings")).ephemeral
    await ana.tap(page(ana), "Quiet hours")
    await ana.choose(page(ana), "Choose the time", "01:00")
    assert page(ana).labels[:3] == ["Paris", "Lagos", "Casablanca"]
    await ana.tap(page(ana), "Paris")
    await ana.tap(page(ana), "Turn on")
    await ana.choose(page(ana), "From", "From 23:00")
    await ana.choose(page(ana), "Until", "Until 07:00")
    assert len(page(ana).select("Until")["options"]) == 10
    await ana.choose(page(ana), "From", "From 13:00")
    await club.restart()
    assert "Quiet from 13:00 to 21:00, Paris time" in (await ana.slash_in_dm("settings")).text
    await ana.tap(page(ana), "Turn off")
    assert await chosen_by(club, ana) == Preferences(zone="Europe/Paris")


async def test_a_zone_can_be_typed_or_completed(club):
    (ana,) = club.people(1)
    offered = await ana.member.autocomplete(club.channel, "settings", "zone", "são p")
    assert [choice["value"] for choice in offered] == ["America/Sao_Paulo", "America/Miquelon"]  # São Pedro.
    await ana.tap(await ana.slash("settings"), "Quiet hours")
    message = club.channel.history(viewer=ana.member)[-1]
    typed = await ana.member.submit_modal(await ana.member.click(message, custom_id="typezone"), {"zone": "new york"})
    assert typed and "New York, where it is 19:00" in page(ana).text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"zone": "../../etc/passwd", "holiday": 3}, "time zone"),
        ({"zone": "Paris", "quiet_from": 25}, "0 to 23"),
        ({"zone": "Paris", "quiet_from": 20, "quiet_until": 7}, "ten hours"),
        ({"quiet_from": 23}, "need your time zone"),
        ({"zone": "Paris", "holiday": 15}, "1 to 14 days"),
    ],
)
async def test_a_bad_zone_hour_or_length_changes_nothing(club, options, cause):
    (ana,) = club.people(1)
    assert cause in (await ana.slash("settings", **options)).text
    assert club.sql("SELECT * FROM preferences") == []


async def test_switches_and_dms_agree_with_privacy_and_are_exported_and_forgotten(club):
    (ana,) = club.people(1)
    await ana.slash("settings", zone="UTC+2", holiday=2)
    await ana.tap(page(ana), "Back")
    for label in ("Invitations: on", "Confirm each move: off", "Position in words: off"):
        await ana.tap(page(ana), label)
    await ana.choose(page(ana), "Where to call you", "Call me in the channel")
    assert page(ana).has("Invitations: off") and page(ana).has("Confirm each move: on")
    privacy = await ana.slash("privacy")
    exported = json.loads(club.download((await ana.tap(privacy, "Export my data")).files[0]["file"]))["settings"]
    assert (exported["zone"], exported["called"], exported["position_in_words"]) == ("Etc/GMT-2", "channel", True)
    await ana.tap(privacy, "Turn DMs on")
    assert (await chosen_by(club, ana)).called == "auto"
    await ana.tap(await ana.tap(privacy, "Forget me"), "Forget me for good")
    left = await chosen_by(club, ana)
    assert left == Preferences(holidays=left.holidays) and not left.holiday_until(club.now())
    assert club.sql("SELECT * FROM preferences") == []


async def test_a_holiday_is_taken_ended_and_counted(club):
    (ana,) = club.people(1)
    await ana.tap(await ana.slash("settings"), "Holiday")
    await ana.choose(page(ana), "Start a holiday", "10 days")
    assert f"until <t:{int(club.now()) + 10 * DAY}:f>" in page(ana).text
    await club.wait(2.5 * DAY)
    await ana.tap(await ana.slash("settings"), "Holiday")
    await ana.tap(page(ana), "End my holiday")
    assert "11 days of holiday left" in page(ana).text
    assert "11 days of holiday left, so" in (await ana.slash("settings", holiday=12)).text


@pytest.mark.parametrize("damage", ['{"zone": "Mars/Base", "quiet": [1, 99], "invitations": false}', "[", b"\xff"])
async def test_damage_resets_only_what_it_touches(club, damage):
    (ana,) = club.people(1)
    club.sql("INSERT INTO preferences VALUES (?, ?)", ana.id, damage)
    assert "no quiet hours" in (await ana.slash("settings")).text
    assert await chosen_by(club, ana) == Preferences(invitations="invitations" not in str(damage))
