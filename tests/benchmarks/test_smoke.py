import asyncio
from dataclasses import replace

import pytest

from benchmarks.__main__ import main
from benchmarks.measures import live
from benchmarks.rig import pages, replay
from benchmarks.rig.options import Options
from benchmarks.rig.players import NO_PICTURES, Style
from benchmarks.rig.processes import free_port
from benchmarks.rig.seeding import seed, stored_moves
from benchmarks.rig.simulation import SkippingLoop, open_simulation
from benchmarks.rig.stage import open_stage, until


async def test_players_move_the_real_bot_and_the_baseline_answers_their_taps():
    async with open_stage(Options()) as stage:
        (table,) = stage.crowd.add(1, Style(think=0, rules=NO_PICTURES))
        taps = stage.crowd.recording = []
        await seed(stage, balances=3, groups=3)
        await stage.start(pinned=False)
        async with stage.window("smoke") as window:
            await until(lambda: len(table.moves) >= 4, 20)  # the deal and three bets
        stage.crowd.playing = False
        baseline = asyncio.create_task(replay.at_their_pace(Options(), taps[1:4]))
        await until(lambda: len(table.moves) + table.refused == table.taps, 20)
        assert await stored_moves(stage) == {table: table.taps}
        assert min(stage.megabytes()) > 1

    assert [tap.data.partition(":")[0] for tap in taps[:4]] == ["deal", "bet", "bet", "bet"]
    assert window.moves and not window.refusals
    assert (await baseline).moves


@pytest.mark.parametrize(("module", "deals"), [("bot", True), (live.RELAY, False)])
async def test_page_players_move_the_real_bot_and_the_relay(monkeypatch, module, deals):
    monkeypatch.setattr(pages, "MOVE_SECONDS", 0.1)
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    async with open_stage(Options()) as stage:
        stage.crowd.add(1, Style())
        await seed(stage)
        await stage.start(module, pinned=False, polls=module == "bot", WEB_URL=url, PORT=str(port))
        async with pages.on_pages(stage, url), stage.window("smoke") as window:
            await until(lambda: len(stage.crowd.tally.waits) >= 30, 30)
    assert bool(window.hands) == deals


@pytest.mark.parametrize(("watches", "processes"), [("card", 1), ("table", 1), ("card", 2)])
def test_simulated_players_understand_whole_hands(watches, processes):
    async def play():
        async with open_simulation() as simulation:
            simulation.crowd.add(1, Style(watches=watches, rules=NO_PICTURES))
            await seed(simulation)
            await simulation.start(processes)
            return await simulation.measure(120)

    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        tally = runner.run(play())
    assert tally.hands >= 2 and len(tally.first_cards) >= 8
    assert not (tally.refusals or tally.timeouts or tally.rate_limited)


def test_a_late_move_is_a_timeout_and_a_reminder_is_no_first_card():
    async def play():
        async with open_simulation() as simulation:
            rules = replace(NO_PICTURES, seconds=20)
            simulation.crowd.add(1, Style(2, think=(25, 26), rules=rules))
            await seed(simulation)
            await simulation.start()
            return await simulation.measure(400)

    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        tally = runner.run(play())
    assert tally.timeouts == tally.hands >= 1
    assert max(tally.first_cards) < 5


def test_the_command_names_its_measures_when_given_an_unknown_one(capsys):
    with pytest.raises(SystemExit):
        main(["sped"])
    assert "sped is not one of saturation, steady" in capsys.readouterr().err
