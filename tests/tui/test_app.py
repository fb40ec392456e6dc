import pytest

from mc_console.commands.opening import open_table
from mc_console.tui.watch import WatchApp
from mc_content import GAMES
from tests.tui.driving import SMALL, keys, opened, paste, press_button, screen, text, type_line


async def test_hiding_covers_everything_and_takes_no_input(pair):
    pair.enter("secret MARKER one")
    async with opened(pair) as pilot:
        await keys(pilot, *"secret MARKER two", "f10", *"MARKER")
        for key in ("f9", "escape", "f7", "ctrl+p", "ctrl+z", "enter"):
            await keys(pilot, key)
            assert "MARKER" not in text(pilot)
        await paste(pilot, "note no\n")
        await keys(pilot, "f9")
        assert "MARKER" in text(pilot, "dialog")
        await keys(pilot, "f9", *"hide", "enter")
        assert "MARKER" in text(pilot, "dialog")
    assert pair.log.lines(1) == ["secret MARKER one"]
    assert not pair.log.entry(3).undone


@pytest.mark.parametrize("opening", [["ctrl+p"], ["f10"], [*"menu", "enter"]])
async def test_the_menu_opens_a_form(pair, opening):
    async with opened(pair) as pilot:
        await keys(pilot, *opening, *"write a secret", "enter")
        await type_line(pilot, "hush")
    assert pair.log.lines(1) == ["secret hush"]


async def test_the_theme_is_remembered(pair):
    async with opened(pair) as pilot:
        assert pilot.app.current_theme.dark
        await keys(pilot, "ctrl+t")
    async with opened(pair) as pilot:
        assert not pilot.app.current_theme.dark


async def test_switching_lets_go_of_the_old_campaign(pair):
    async with opened(pair) as pilot:
        await type_line(pilot, "campaign Fog game=mythos-world")
        assert "Fog" in text(pilot, "status")
        await type_line(pilot, 'switch "Salt Road"')
        assert "Ama" in text(pilot, "party")


async def test_a_campaign_open_elsewhere_is_refused_and_this_one_stays(pair, mythos):
    async with opened(pair) as pilot:
        await type_line(pilot, 'switch "Low Tide"')
        assert "✗" in text(pilot, "line")
        assert screen(pilot).table is pair


async def test_a_pack_that_breaks_is_reported_while_the_table_is_open(pair, tmp_path):
    pack = tmp_path / "house.toml"
    pack.write_text('[moves.swim]\nname = "Swim"\nstat = "hard"\n', encoding="utf-8")
    pair.enter(f'pack add "{pack}"')
    async with opened(pair) as pilot:
        pack.write_text("[moves.swim\n", encoding="utf-8")
        pilot.app.screen.poll()
        await keys(pilot)
        assert "house.toml" in text(pilot, "line").replace("\n", "").replace(" ", "")


@pytest.mark.parametrize("game", GAMES)
async def test_the_welcome_starts_a_campaign(tmp_path, game):
    async with opened(None, SMALL, tmp_path, problem="That [/] save is damaged.") as pilot:
        assert "That [/] save is damaged." in text(pilot)
        await press_button(pilot, f"New {GAMES[game]} campaign")
        await type_line(pilot, 'The "Pit": 1/2')
        assert 'The "Pit": 1/2' in text(pilot, "status")
        assert screen(pilot).table.game.id == game
    async with opened(None, SMALL, tmp_path) as pilot:
        await keys(pilot, "enter")
        assert 'The "Pit": 1/2' in text(pilot, "status")


async def test_the_welcome_outlasts_a_bad_file_and_opens_a_demo(tmp_path):
    async with opened(None, SMALL, tmp_path) as pilot:
        assert "  ╭─ Welcome" in text(pilot)
        await press_button(pilot, "Open a file")
        await type_line(pilot, str(tmp_path / "none.db"))
        assert "✗" in text(pilot)
        await keys(pilot, "escape")
        await press_button(pilot, "Fallen Empires demo")
        assert "Pyre" in text(pilot, "scene")


async def test_the_players_screen_follows_the_save_and_keeps_secrets(pair):
    with open_table(pair.path, read_only=True) as watched:
        async with WatchApp(watched).run_test(size=SMALL) as pilot:
            pair.enter("share The bridge is down.")
            pair.enter("secret MARKER")
            pilot.app.screen.poll()
            await keys(pilot)
            assert "The bridge is down." in text(pilot)
            assert "MARKER" not in text(pilot)
